// What a program in the sandbox can see. docs/grading.md says what that promises.
//
// The supervisor is the sandbox's first process, so it measures a program exactly as it does
// outside, and all else dies with it. No folder of the machine's can be written: the program works
// in a small file system in memory, from which its ordinary files are copied once it has ended.
#pragma once

#include <mutex>
#include <set>

#include "platform/launcher.hpp"
#include "platform/sandbox.hpp"

namespace plegma {

/// The room in /tmp, and in /dev/shm.
constexpr std::int64_t kSpareBytes = 16 << 20;

class Bubblewrap final : public Launcher {
 public:
  /// Where the folder above a run's own shows, as it was made outside.
  static constexpr std::string_view kGiven = "/given";

  Bubblewrap(const Runner& outside, std::vector<Path> secrets);

  /// The command, up to the program that it is to start. `above` holds the run's folder.
  std::vector<std::string> command_for(const RunRequest& request, const Path& above) const;

  Confinement confinement() const override { return Confinement::always; }

  /// From then on, every run can see the tool and what was installed with it.
  std::optional<Path> find_tool(std::string_view name, const Runner& runner) const override;

  RunResult launch(const RunRequest& request, const RunPaths& paths) const override;

 private:
  void show(const Path& tool) const;

  const Runner& outside_;
  Path program_;
  // Ubuntu 22.04's has neither option, so the supervisor enforces both by itself too.
  bool can_disable_userns_ = false;
  bool can_size_tmpfs_ = false;
  std::vector<Path> secrets_;
  std::vector<std::string> system_;  // the options that show the system's files
  mutable std::mutex mutex_;         // guards the next
  mutable std::set<Path> shown_;
};

/// The room that a run has for all its files.
std::int64_t bytes_of_workspace(const RunRequest& request);

}  // namespace plegma
