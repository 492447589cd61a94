// Runs programs on this machine, under limits. This is not a sandbox.
#pragma once

#include "judge/runner.hpp"
#include "os/signals.hpp"

namespace plegma {

/// While one lives, Ctrl-C makes `run` throw Interrupted, so that nothing is left behind.
class LocalRunner final : public Runner {
 public:
  LocalRunner();

  RunResult run(const RunRequest& request) const override;

  /// Searches PATH, unless the name is itself a path.
  std::optional<Path> find_tool(std::string_view name) const override;

 private:
  InterruptionGuard guard_;
};

int usable_cores();

}  // namespace plegma
