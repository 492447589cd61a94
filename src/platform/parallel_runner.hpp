// Lets several threads judge programs at once, and gives any of them the machine to itself on
// request.
#pragma once

#include <atomic>
#include <mutex>
#include <shared_mutex>
#include <thread>

#include "platform/runner.hpp"

namespace plegma {

class ParallelRunner final : public Runner {
 public:
  explicit ParallelRunner(const Runner& runner) : runner_(runner) {}

  Confinement confinement() const override { return runner_.confinement(); }

  RunResult run(const RunRequest& request) const override {
    if (sole_user_ == std::this_thread::get_id()) return runner_.run(request);
    std::unique_lock in_line(queue_);
    const std::shared_lock sharing(machine_);
    in_line.unlock();
    return runner_.run(request);
  }

  std::optional<Path> find_tool(std::string_view name) const override {
    return runner_.find_tool(name);
  }

  /// Waits for the runs under way to end. Then, while it lives, only its own thread can start one.
  class Alone {
   public:
    explicit Alone(const ParallelRunner& runner)
        : runner_(runner), in_line_(runner.queue_), owning_(runner.machine_) {
      runner_.sole_user_ = std::this_thread::get_id();
    }
    Alone(const Alone&) = delete;
    Alone& operator=(const Alone&) = delete;
    ~Alone() { runner_.sole_user_ = std::thread::id(); }

   private:
    const ParallelRunner& runner_;
    std::lock_guard<std::mutex> in_line_;
    std::lock_guard<std::shared_mutex> owning_;
  };

 private:
  const Runner& runner_;
  mutable std::mutex queue_;  // so that new runs cannot keep an Alone waiting for ever
  mutable std::shared_mutex machine_;
  mutable std::atomic<std::thread::id> sole_user_;
};

}  // namespace plegma
