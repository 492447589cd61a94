// Runs a suite and scores it as the contest would.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "judge/tester.hpp"

namespace plegma {

struct GradedTest {
  std::string name;
  TestResult result;
};

struct Grade {
  std::vector<GradedTest> tests;
  std::vector<double> subtask_scores;
  std::optional<std::size_t> first_failure;  // in `tests`
  std::string first_failed_input;

  double score() const;
};

/// What becomes of a test that can no longer earn points.
enum class LostTests {
  skip,
  run,
  run_while_quick,  // until one breaks a limit
};

/// Each test that fails costs its TestScoring. `on_result` hears of each test in turn. With more
/// `jobs`, the first tests run in parallel, and the result is the same.
Grade grade(const Tester& tester, const std::vector<TestCase>& tests,
            const std::function<void(const GradedTest&)>& on_result,
            LostTests lost = LostTests::skip, int jobs = 1);

/// The same as `grade`, for a program that was graded beside others. It runs only the failures that
/// may be spoilt, and the tests that were skipped if they now count.
Grade grade_again(const Tester& tester, const std::vector<TestCase>& tests, const Grade& earlier,
                  LostTests lost);

}  // namespace plegma
