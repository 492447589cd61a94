// Runs the first tests of a suite in parallel, for as long as the program passes them. A neighbour
// can slow a program down or spoil its files, so a failure counts only when it happens alone.
#pragma once

#include "judge/tester.hpp"

namespace plegma {

/// Returns how many tests passed before the first that failed or threw Error. `on_passed` hears of
/// those in order, one at a time.
std::size_t run_while_passing(
    std::size_t tests, int jobs,
    const std::function<TestResult(std::size_t, const RunOverrides&)>& run,
    const std::function<void(std::size_t, TestResult)>& on_passed);

}  // namespace plegma
