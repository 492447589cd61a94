#include "cli/next_step.hpp"

#include "base/lookup.hpp"
#include "documents/hints.hpp"
#include "judge/summary.hpp"
#include "problem/in_memory.hpp"

namespace plegma::cli {

bool is_explained(const ProgramNotes& notes) {
  return any_in(notes.findings, [](const Finding& each) {
    return each.test &&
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

Text invitation_to_hint(const CommandLine& line, int number) {
  return say(
      {"For more points, start from this hint:\n    plegma hint {0} {1}{2}",
       "Για περισσότερους βαθμούς, ξεκίνα από αυτή την υπόδειξη:\n    plegma hint {0} {1}{2}"},
      problem_word(line), number, language_flag(line));
}

std::string next_step(const CommandLine& line, const Evidence& evidence, const ProgramNotes& notes,
                      Language language) {
  constexpr std::size_t kSmallEnough = 10;  // lines
  const std::optional<Failure>& failure = evidence.failure;
  const auto shown = [language](const Text& step) { return "\n" + step.in(language) + "\n"; };
  if (evidence.tester.program.compile_error()) {
    return shown(say({"Next, to try it at every save:\n    {0} --watch",
                      "Στη συνέχεια, για δοκιμή σε κάθε αποθήκευση:\n    {0} --watch"},
                     same_call("run", line)));
  }
  std::string hint = notes.next_hint ? shown(invitation_to_hint(line, *notes.next_hint)) : "";
  // A hint is the one step, unless the failure is also too large to learn from.
  if (failure && !evidence.tester.problem.lack_of(Part::solution) &&
      (failure->test ? !is_explained(notes) && !is_broken_limit(failure->result.verdict)
                     : height_of(failure->input) > kSmallEnough)) {
    return hint +
           shown(say({"Next, to find a small failing input:\n    {0}",
                      "Στη συνέχεια, για να βρεις μια μικρή είσοδο όπου αποτυγχάνει:\n    {0}"},
                     same_call("stress", line)));
  }
  const bool has_test = failure || (!notes.findings.empty() && notes.findings.front().test);
  if (notes.next_hint || !has_test) return hint;
  return shown(say(
      {"After a change, to try that test alone:\n    {0} --test {1}",
       "Μετά την αλλαγή σου, για να δοκιμάσεις μόνο αυτό το αρχείο ελέγχου:\n    {0} --test {1}"},
      same_call("judge", line),
      shell_word(failure ? failure->test.value_or(failure->shrunk_from.value_or(""))
                         : *notes.findings.front().test)));
}

}  // namespace plegma::cli
