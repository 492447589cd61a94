#include "diagnosis/advice.hpp"

#include "model/in_memory.hpp"
#include "statement/hints.hpp"
#include "util/lookup.hpp"

namespace plegma {
namespace {

std::optional<int> first_lost_subtask(const Problem& problem, const Grade& grade) {
  const std::vector<Subtask>& subtasks = problem.description().subtasks;
  for (std::size_t index = 0; index < subtasks.size(); ++index) {
    if (grade.subtask_scores[index] < subtasks[index].points) return static_cast<int>(index) + 1;
  }
  return std::nullopt;
}

int subtask_of_failure(const Problem& problem, const Grade& grade) {
  if (problem.lack_of(Part::validator)) return 1;
  const std::vector<int> subtasks = subtasks_of(problem, grade.first_failed_input);
  return subtasks.empty() ? 1 : subtasks.front();
}

/// A mistake in the output's form needs no line.
bool says_what_to_change(const Finding& finding) {
  return !finding.is_incidental &&
         (finding.line || finding.code == code::kOutputForm || finding.code == code::kExtraOutput ||
          finding.code == code::kNotPortable);
}

}  // namespace

bool is_explained(const std::vector<Finding>& findings) {
  return any_in(findings, [](const Finding& each) {
    return each.test && (each.code != code::kWrongLogic || each.edit) && says_what_to_change(each);
  });
}

bool lacks_a_line(const std::vector<Finding>& findings) {
  return !any_in(findings, [](const Finding& each) {
    const bool is_elsewhere = each.code == code::kWarning || each.code == code::kNotPortable;
    return (each.test || !is_elsewhere) && says_what_to_change(each);
  });
}

std::optional<int> hint_to_start_from(const Tester& tester, const Grade& grade, bool is_scored,
                                      const std::vector<Finding>& findings) {
  const Problem& problem = tester.problem;
  if (problem.lack_of(Part::hints)) return std::nullopt;
  const bool is_too_slow =
      any_in(grade.tests,
             [](const GradedTest& test) { return test.result.verdict == Verdict::time_limit; }) &&
      find_by(findings, &Finding::code, code::kEndlessLoop) == nullptr;
  const Finding* const slow = find_by(findings, &Finding::code, code::kTooSlow);
  // Such a finding is the next step, and no hint says more.
  const bool has_remedy =
      any_in(findings, [](const Finding& each) { return each.edit || each.code == code::kSlowIo; });
  if ((has_remedy && slow == nullptr) || (!is_too_slow && (!is_scored || grade.score() == 0)))
    return std::nullopt;
  const std::optional<int> subtask =
      is_scored ? first_lost_subtask(problem, grade) : subtask_of_failure(problem, grade);
  if (!subtask) return std::nullopt;
  // The first subtask's hints lead to a method that is right and not exponential.
  const bool follows_them = subtask == 1 && slow != nullptr && !slow->is_exponential &&
                            problem.description().subtasks.size() > 1;
  const std::optional<int> hint = first_hint_for(problem, follows_them ? 2 : *subtask);
  const bool is_too_large = any_in(grade.tests, [](const GradedTest& test) {
    return test.result.verdict == Verdict::memory_limit;
  });
  if (!hint || (is_too_slow ? subtask == 1 && !follows_them : !is_too_large)) return hint;
  return std::max(*hint, problem.hints_followed_by(tester.program.text(), is_too_slow) + 1);
}

}  // namespace plegma
