#include "judge/grading.hpp"

#include <algorithm>
#include <numeric>

#include "judge/parallel_tests.hpp"
#include "judge/second_run.hpp"
#include "model/in_memory.hpp"
#include "util/lookup.hpp"

namespace plegma {
namespace {

struct Attempt {
  TestScoring scoring;
  TestResult result;
  std::string input;
};

class Grader {
 public:
  Grader(const Tester& tester, const std::vector<TestCase>& tests, LostTests lost)
      : tester_(tester),
        lost_(lost),
        subtasks_(tester.problem.description().subtasks),
        shares_(subtasks_.size()) {
    for (const Subtask& subtask : subtasks_)
      grade_.subtask_scores.push_back(tester.program.compile_error() ? 0 : subtask.points);
    for (const TestCase& test : tests) {
      if (test.stored && test.stored->scoring.shares_in > 0)
        ++shares_[test.stored->scoring.shares_in - 1].total;
    }
  }

  bool is_worth_running(const TestCase& test, const TestScoring& scoring) const {
    return !may_skip(test) || has_points(scoring.shares_in) ||
           any_in(scoring.needed_by, [this](int subtask) { return has_points(subtask); });
  }

  /// Several threads may call this, as long as only passed tests are added meanwhile.
  Attempt attempt(const TestCase& test, const RunOverrides& overrides = {}) const {
    return attempt_by(test,
                      [&](std::string_view input) { return tester_.test(test, input, overrides); });
  }

  /// As `attempt`, for a test that has failed beside others.
  Attempt settle(const TestCase& test, const TestResult& failure) const {
    return attempt_by(test, [&](std::string_view input) {
      const auto alone = tester_.known.find(input);
      if (alone != tester_.known.end() && alone->second.failed()) return failure;
      return settled(tester_, failure, [&](const Tester& each) { return each.test(test, input); });
    });
  }

  /// As `attempt`, with a result that is known.
  Attempt recall(const TestCase& test, const TestResult& result) const {
    if (!result.failed()) return {{}, result, {}};
    std::string input = test.make_input();
    return {scoring_of(tester_.problem, test, input), result, std::move(input)};
  }

  bool has_failure() const { return grade_.first_failure.has_value(); }

  const GradedTest& add(const TestCase& test, Attempt made) {
    TestResult& result =
        grade_.tests.emplace_back(GradedTest{test.name, std::move(made.result)}).result;
    if (!result.failed()) return grade_.tests.back();
    lose(made.scoring, result);
    if (lost_ == LostTests::run_while_quick && is_broken_limit(result.verdict))
      lost_ = LostTests::skip;
    if (grade_.first_failure) {
      // Only the first failure is ever shown, and a wrong output can be huge.
      result.output = result.output.substr(0, TestResult::kKeptOutput);
    } else {
      grade_.first_failure = grade_.tests.size() - 1;
      grade_.first_failed_input = std::move(made.input);
    }
    return grade_.tests.back();
  }

  Grade take() { return std::move(grade_); }

 private:
  struct Shares {
    int total = 0;
    double lost = 0;
    double least_credit = 1;  // among the tests that the subtask needs
  };

  Attempt attempt_by(const TestCase& test,
                     const std::function<TestResult(std::string_view input)>& run) const {
    if (tester_.program.compile_error() || (may_skip(test) && grade_.score() == 0)) return {};
    std::string input = test.make_input();
    TestScoring scoring = scoring_of(tester_.problem, test, input);
    if (!is_worth_running(test, scoring)) return {};
    return {std::move(scoring), run(input), std::move(input)};
  }

  bool has_points(int subtask) const {
    return subtask > 0 && grade_.subtask_scores[subtask - 1] > 0;
  }

  bool may_skip(const TestCase& test) const { return lost_ == LostTests::skip && !test.is_sample; }

  void lose(const TestScoring& scoring, const TestResult& result) {
    const double credit = result.credit;
    for (const int subtask : scoring.needed_by) {
      if (result.is_partly_right && count_in(scoring.gates, subtask) > 0) continue;
      Shares& shares = shares_[subtask - 1];
      shares.least_credit = std::min(shares.least_credit, credit);
      score_again(subtask - 1);
    }
    if (scoring.shares_in == 0) return;
    shares_[scoring.shares_in - 1].lost += 1 - credit;
    score_again(scoring.shares_in - 1);
  }

  void score_again(int index) {
    const auto [total, lost, least_credit] = shares_[index];
    const double points = subtasks_[index].points * least_credit;
    grade_.subtask_scores[index] = total == 0 ? points : points * (total - lost) / total;
  }

  const Tester& tester_;
  LostTests lost_;
  const std::vector<Subtask>& subtasks_;
  std::vector<Shares> shares_;
  Grade grade_;
};

}  // namespace

double Grade::score() const {
  return std::accumulate(subtask_scores.begin(), subtask_scores.end(), 0.0);
}

Grade grade(const Tester& tester, const std::vector<TestCase>& tests,
            const std::function<void(const GradedTest&)>& on_result, LostTests lost, int jobs) {
  Grader grader(tester, tests, lost);
  const auto add = [&](const TestCase& test, Attempt made) {
    on_result(grader.add(test, std::move(made)));
  };
  ParallelRuns runs;
  if (jobs > 1 && tests.size() > 1 && !tester.program.compile_error()) {
    runs = run_while_passing(
        tests.size(), jobs,
        [&](std::size_t index, const RunOverrides& overrides) {
          return grader.attempt(tests[index], overrides).result;
        },
        [&](std::size_t index, TestResult result) {
          add(tests[index], {{}, std::move(result), {}});
        });
  }
  for (std::size_t index = runs.passed; index < tests.size(); ++index) {
    const TestCase& test = tests[index];
    const auto failure = runs.failures.find(index);
    add(test, failure == runs.failures.end() ? grader.attempt(test)
                                             : grader.settle(test, failure->second));
  }
  return grader.take();
}

Grade grade_again(const Tester& tester, const std::vector<TestCase>& tests, const Grade& earlier,
                  LostTests lost) {
  Grader grader(tester, tests, lost);
  for (std::size_t index = 0; index < tests.size(); ++index) {
    const TestCase& test = tests[index];
    const TestResult& result = earlier.tests[index].result;
    const bool stands =
        result.verdict != Verdict::skipped && !may_be_spoilt(result, tester.resources);
    // A failure that now comes first is shown, and its output may have been cut short.
    const bool is_cut =
        result.failed() && result.output.size() == TestResult::kKeptOutput && !grader.has_failure();
    Attempt made = stands && !is_cut ? grader.recall(test, result) : grader.attempt(test);
    if (stands && contradicts(made.result, result)) (made.result = result).varies = true;
    grader.add(test, std::move(made));
  }
  return grader.take();
}

}  // namespace plegma
