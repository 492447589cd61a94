#include "diagnosis/advice.hpp"

#include "model/in_memory.hpp"
#include "statement/hints.hpp"
#include "util/lookup.hpp"

namespace plegma {

bool is_explained(const std::vector<Finding>& findings) {
  return any_in(findings, [](const Finding& each) {
    return each.test && !each.is_beside_the_point &&
           (each.line || each.code == code::kOutputForm || each.code == code::kExtraOutput);
  });
}

std::optional<int> hint_to_start_from(const Problem& problem, const Grade& grade, bool is_scored,
                                      const std::vector<Finding>& findings) {
  if (problem.lack_of(Part::hints)) return std::nullopt;
  const bool is_too_slow =
      any_in(grade.tests,
             [](const GradedTest& test) { return test.result.verdict == Verdict::time_limit; }) &&
      find_by(findings, &Finding::code, code::kEndlessLoop) == nullptr;
  if (!is_scored) {
    if (!is_too_slow) return std::nullopt;
    const std::vector<int> subtasks = problem.lack_of(Part::validator)
                                          ? std::vector<int>()
                                          : subtasks_of(problem, grade.first_failed_input);
    return first_hint_for(problem, subtasks.empty() ? 1 : subtasks.front());
  }
  if (grade.score() == 0 && !is_too_slow) return std::nullopt;
  const std::vector<Subtask>& subtasks = problem.description().subtasks;
  for (std::size_t index = 0; index < subtasks.size(); ++index) {
    if (grade.subtask_scores[index] < subtasks[index].points)
      return first_hint_for(problem, static_cast<int>(index) + 1);
  }
  return std::nullopt;
}

}  // namespace plegma
