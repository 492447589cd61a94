// Runs programs on this machine, under limits, and in a sandbox if it is given one.
#pragma once

#include <map>
#include <mutex>

#include "platform/bubblewrap.hpp"
#include "platform/runner.hpp"
#include "platform/signals.hpp"

namespace plegma {

/// While one lives, Ctrl-C makes `run` throw Interrupted, so that nothing is left behind.
class LocalRunner final : public Runner {
 public:
  /// Throws NoSandbox if the sandbox does not work.
  explicit LocalRunner(const Bubblewrap* sandbox = nullptr);

  RunResult run(const RunRequest& request) const override;

  /// Searches PATH, unless the name is itself a path.
  std::optional<Path> find_tool(std::string_view name) const override;

 private:
  const Bubblewrap* sandbox_;
  InterruptionGuard guard_;
  mutable std::mutex mutex_;  // guards the next
  mutable std::map<Path, Path> launched_;
};

}  // namespace plegma
