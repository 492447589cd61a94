// Runs the first tests of a suite side by side, for as long as the program passes them quickly.
//
// A neighbour adds to a program's CPU time, so these runs get only a third of the limit. One that
// needs more, or fails in any way, is dropped with those after it: a neighbour may be the cause.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "judge/tester.hpp"

namespace plegma {

/// One test, run to its verdict.
struct Attempt {
  Stake stake;
  TestResult result;
  std::string input;  // wanted only if it failed
};

struct HeadStart {
  const Tester& tester;
  const std::vector<TestCase>& tests;
  int jobs;
  /// If not, the verdict is `skipped`.
  std::function<bool(const TestCase&, const Stake&)> is_worth_running;
  /// Hears of the tests in their order, for as long as they pass.
  std::function<void(const TestCase&, Attempt)> on_attempt;
};

/// Returns how many tests `on_attempt` has heard of. The two callbacks are called one at a time.
/// An Error in a test only ends the head start, and is left for the caller to meet in its turn.
std::size_t run_side_by_side(const HeadStart& plan);

}  // namespace plegma
