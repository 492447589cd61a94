#include "judge/parallel_tests.hpp"

#include <atomic>
#include <mutex>

#include "util/parallel.hpp"

namespace plegma {

ParallelRuns run_while_passing(
    std::size_t tests, int jobs,
    const std::function<TestResult(std::size_t, const RunOverrides&)>& run,
    const std::function<void(std::size_t, TestResult)>& on_passed) {
  std::atomic<std::size_t> next = 0;
  std::atomic<std::size_t> end = tests;  // of those that are still wanted
  std::mutex mutex;                      // guards the rest, and changes to `end`
  ParallelRuns runs;
  std::map<std::size_t, TestResult> waiting;  // for an earlier test to end
  const auto try_one = [&](std::size_t index) {
    std::optional<TestResult> result;
    try {
      result = run(index, {.is_cancelled = [&] { return index >= end; }});
    } catch (const Error&) {
      result.reset();  // the caller will meet it again in its turn
    }
    const std::lock_guard lock(mutex);
    if (!result || result->failed()) end = std::min<std::size_t>(end, index);
    if (result && result->failed()) runs.failures.emplace(index, *result);
    if (index >= end) return;
    waiting.emplace(index, std::move(*result));
    for (; runs.passed < end && waiting.contains(runs.passed); ++runs.passed)
      on_passed(runs.passed, std::move(waiting.extract(runs.passed).mapped()));
  };
  in_parallel(std::min<std::size_t>(jobs, tests), [&](std::size_t /*thread*/) {
    try {
      for (std::size_t index = next++; index < end; index = next++) try_one(index);
    } catch (...) {
      const std::lock_guard lock(mutex);
      end = 0;
      throw;
    }
  });
  return runs;
}

}  // namespace plegma
