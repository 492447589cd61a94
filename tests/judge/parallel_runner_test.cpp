#include "platform/parallel_runner.hpp"

#include <gtest/gtest.h>

#include "util/parallel.hpp"

namespace plegma {
namespace {

/// A run's exit status is how many others were under way when it started or ended.
class CountingRunner final : public Runner {
 public:
  RunResult run(const RunRequest& /*request*/) const override {
    RunResult result;
    result.report.exit_status = running_++;
    std::this_thread::yield();
    result.report.exit_status += --running_;
    return result;
  }
  Confinement confinement() const override { return Confinement::none; }
  std::optional<Path> find_tool(std::string_view /*name*/) const override { return std::nullopt; }

 private:
  mutable std::atomic<int> running_ = 0;
};

TEST(ParallelRunner, NothingRunsBesideOneThatIsAlone) {
  const CountingRunner counting;
  const ParallelRunner runner(counting);
  in_parallel(4, [&](std::size_t thread) {
    for (int round = 0; round < 500; ++round) {
      runner.run({});
      if (thread > 1) continue;
      const ParallelRunner::Alone alone(runner);
      EXPECT_EQ(runner.run({}).report.exit_status, 0);
    }
  });
}

}  // namespace
}  // namespace plegma
