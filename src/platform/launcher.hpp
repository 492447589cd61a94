// The part of running a program that differs between systems, and in a sandbox.
#pragma once

#include "platform/runner.hpp"

namespace plegma {

struct RunPaths {
  Path folder;
  Path input;
  Path output;  // empty if standard output joins standard error
};

class Launcher {
 public:
  Launcher() = default;
  Launcher(const Launcher&) = delete;
  Launcher& operator=(const Launcher&) = delete;
  virtual ~Launcher() = default;

  /// Holds the program to its limits, and gives its report, its errors and its missing files.
  /// Throws Error if it cannot start, and Interrupted if an InterruptionGuard notes a signal.
  virtual RunResult launch(const RunRequest& request, const RunPaths& paths) const = 0;

  virtual Confinement confinement() const = 0;

  /// With `runner`, it may ask a tool where it really is.
  virtual std::optional<Path> find_tool(std::string_view name, const Runner& runner) const = 0;
};

/// With all the user's rights.
std::unique_ptr<Launcher> direct_launcher();

}  // namespace plegma
