#include "judge/side_by_side.hpp"

#include <gtest/gtest.h>

#include "fake_runner.hpp"

namespace plegma {
namespace {

/// Under a limit of 1 s, for a program whose runs would take these times in turn.
std::pair<bool, std::size_t> timed_out_and_runs(std::vector<double> seconds, bool decides = true) {
  std::size_t runs = 0;
  const FakeRunner runner([&](const RunRequest& request) {
    RunResult result;
    result.report.cpu_seconds = std::min(seconds.at(runs++), request.limits.cpu_seconds + 0.01);
    if (result.report.cpu_seconds > request.limits.cpu_seconds)
      result.report.broken = RunReport::Limit::time;
    return result;
  });
  RunRequest request{{}, {1, 3, 1, 1}};
  request.decides_verdict = decides;
  const RunReport report = SideBySideRunner(runner).run(request).report;
  EXPECT_LT(report.cpu_seconds, 1.1);
  return {report.broken == RunReport::Limit::time, runs};
}

TEST(SideBySide, OnlyAResultNearTheLimitIsFoundAgain) {
  using Result = std::pair<bool, std::size_t>;
  EXPECT_EQ(timed_out_and_runs({0.9}), Result(false, 1));
  EXPECT_EQ(timed_out_and_runs({1.4, 0.9}), Result(false, 2));
  EXPECT_EQ(timed_out_and_runs({1.4, 1.2}), Result(true, 2));
  EXPECT_EQ(timed_out_and_runs({9}), Result(true, 1));
  EXPECT_EQ(timed_out_and_runs({1.4}, false), Result(true, 1));
}

}  // namespace
}  // namespace plegma
