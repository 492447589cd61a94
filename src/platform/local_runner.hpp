// Runs programs on this machine, under limits, each in a new folder.
#pragma once

#include <map>
#include <mutex>

#include "platform/launcher.hpp"
#include "platform/signals.hpp"

namespace plegma {

/// While one lives, Ctrl-C makes `run` throw Interrupted, so that nothing is left behind.
class LocalRunner final : public Runner {
 public:
  explicit LocalRunner(std::unique_ptr<Launcher> launcher = direct_launcher());

  RunResult run(const RunRequest& request) const override;

  Confinement confinement() const override { return launcher_->confinement(); }

  /// Searches PATH, unless the name is itself a path.
  std::optional<Path> find_tool(std::string_view name) const override;

 private:
  std::unique_ptr<Launcher> launcher_;
  InterruptionGuard guard_;
  mutable std::mutex mutex_;  // guards the next
  mutable std::map<std::string, Path, std::less<>> tools_;
};

}  // namespace plegma
