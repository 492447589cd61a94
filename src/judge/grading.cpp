#include "judge/grading.hpp"

#include <algorithm>
#include <numeric>

#include "base/lookup.hpp"
#include "problem/in_memory.hpp"

namespace plegma {
namespace {

void run_test(const Tester& tester, const TestCase& test, LostTests lost, Grade& grade) {
  const bool may_skip = lost == LostTests::skip && !test.is_sample;
  if (tester.program.compile_error() || (may_skip && grade.score() == 0)) return;
  std::string input = test.make_input();
  const std::vector<int> subtasks =
      test.is_sample ? std::vector<int>() : subtasks_of(tester.problem, input);
  if (may_skip &&
      !any_in(subtasks, [&](int subtask) { return grade.subtask_scores[subtask - 1] > 0; }))
    return;
  const TestResult& result = grade.tests.back().result = tester.test(input);
  if (!result.failed()) return;
  for (const int subtask : subtasks) grade.subtask_scores[subtask - 1] = 0;

  if (!grade.first_failure) {
    grade.first_failure = grade.tests.size() - 1;
    grade.first_failed_input = std::move(input);
  }
}

}  // namespace

int Grade::score() const {
  return std::accumulate(subtask_scores.begin(), subtask_scores.end(), 0);
}

Grade grade(const Tester& tester, const std::vector<TestCase>& tests,
            const std::function<void(const GradedTest&)>& on_result, LostTests lost) {
  Grade result;
  for (const Subtask& subtask : tester.problem.description().subtasks) {
    result.subtask_scores.push_back(tester.program.compile_error() ? 0 : subtask.points);
  }
  for (const TestCase& test : tests) {
    result.tests.push_back({test.name, {}});
    run_test(tester, test, lost, result);
    on_result(result.tests.back());
  }
  return result;
}

}  // namespace plegma
