// Runs a program on one input, and gives the verdict.
#pragma once

#include <algorithm>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <string_view>

#include "judge/referee.hpp"
#include "model/in_memory.hpp"
#include "model/problem.hpp"
#include "output_analysis/comparison.hpp"

namespace plegma {

/// Ways to cut one run short, for a search that has many to make.
struct RunOverrides {
  std::optional<Resources> limits{};     // in place of the real ones
  std::function<bool()> is_cancelled{};  // once it says yes, the verdict is `skipped`
};

/// `limits`, with little more time than the program has been seen to need.
inline Resources with_short_time(Resources limits, std::int64_t usual_ms) {
  limits.seconds = std::min(limits.seconds, std::max(0.25, 0.004 * static_cast<double>(usual_ms)));
  return limits;
}

/// Everything that stays the same from one input to the next.
struct Tester {
  const Problem& problem;
  const Program& program;
  Resources resources;
  std::string_view style;
  IoFiles files{};
  /// Results that need not be found again, by input.
  std::map<std::string, TestResult, std::less<>> known{};

  /// For another build of the program, or the same, with no known results.
  Tester of(const Program& build) const { return {problem, build, resources, style, files}; }

  /// May be called from several threads at once.
  TestResult test(std::string_view input, const RunOverrides& overrides = {}) const;
  /// The same for a test's `input`, by the test's own checker if it has one.
  TestResult test(const TestCase& test, std::string_view input,
                  const RunOverrides& overrides = {}) const;

  /// The steps of `test`, for a caller that wants more of the run than its verdict.
  RunRequest request_for(std::string_view input, const RunOverrides& overrides = {}) const;
  TestRun run(const RunRequest& request, const TestCase* test = nullptr) const;
  TestResult result_of(std::string_view input, const TestRun& run,
                       const TestChecker& checker = {}) const;
};

/// `result` is the program's on this input.
Comparison compare(const Tester& tester, std::string_view input, const TestResult& result);

}  // namespace plegma
