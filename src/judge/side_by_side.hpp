// Lets several programs be judged at once, with the verdicts that each would get alone.
//
// A neighbour on the same core, or in the same cache, adds to a program's CPU time, but hardly
// doubles it. So a run that decides a verdict gets twice its limit. If it needs less than the limit
// or more than twice that, it is settled; in between, it is run again with nothing beside it.
#pragma once

#include <condition_variable>
#include <mutex>

#include "judge/runner.hpp"

namespace plegma {

class SideBySideRunner final : public Runner {
 public:
  explicit SideBySideRunner(const Runner& runner) : runner_(runner) {}

  RunResult run(const RunRequest& request) const override;
  std::optional<Path> find_tool(std::string_view name) const override {
    return runner_.find_tool(name);
  }

 private:
  class Turn;

  const Runner& runner_;
  mutable std::mutex queue_;  // held by one that runs alone, or waits to
  mutable std::mutex mutex_;  // guards the next
  mutable int running_ = 0;
  mutable std::condition_variable has_emptied_;
};

}  // namespace plegma
