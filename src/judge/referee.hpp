// The jury's part in a run, for a problem whose programs hold a dialogue or run more than once.
#pragma once

#include "judge/verdict.hpp"
#include "languages/program.hpp"
#include "model/problem.hpp"

namespace plegma {

/// A program's run on one test. Of several passes it is the last, with the most time and memory
/// that any took.
struct TestRun : RunResult {
  /// From a referee: the verdict if the run has ended well, and the dialogue.
  std::optional<TestResult> ruling{};
  bool is_ruling_final = false;  // it stands however the run has ended
};

inline TestResult as_result(const CheckResult& check) {
  return {.verdict = check.reason ? Verdict::wrong_answer : Verdict::accepted,
          .message = check.reason.value_or(Text()),
          .credit = check.credit,
          .checker_crashed = check.checker_crashed,
          .is_partly_right = check.is_partly_right};
}

/// Its function may be called from several threads at once.
class Referee {
 public:
  Referee() = default;
  Referee(const Referee&) = delete;
  Referee& operator=(const Referee&) = delete;
  virtual ~Referee() = default;

  /// The request's standard input is the test's. `test` is null for an input that may be no test.
  /// Throws JuryFailure for what no program could have caused.
  virtual TestRun play(const Program& program, const RunRequest& request,
                       const TestCase* test) const = 0;
};

}  // namespace plegma
