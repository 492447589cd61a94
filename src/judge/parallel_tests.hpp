// Runs the first tests of a suite in parallel, for as long as the program passes them.
#pragma once

#include "judge/tester.hpp"

namespace plegma {

struct ParallelRuns {
  std::size_t passed = 0;                        // before the first test that failed or threw Error
  std::map<std::size_t, TestResult> failures{};  // of the runs that were under way, by test
};

/// `on_passed` hears of the passed tests in order, one at a time.
ParallelRuns run_while_passing(
    std::size_t tests, int jobs,
    const std::function<TestResult(std::size_t, const RunOverrides&)>& run,
    const std::function<void(std::size_t, TestResult)>& on_passed);

}  // namespace plegma
