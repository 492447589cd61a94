#include "cli/next_step.hpp"

#include "report/summary.hpp"
#include "util/unicode.hpp"

namespace plegma::cli {

Text invitation_to_hint(const CommandLine& line, int number) {
  return say(
      {"For more points, start from this hint:\n    plegma hint {0} {1}{2}",
       "Για περισσότερους βαθμούς, ξεκίνα από αυτή την υπόδειξη:\n    plegma hint {0} {1}{2}"},
      problem_word(line), number, language_flag(line));
}

std::string next_step(const CommandLine& line, const Evaluation& evaluation, Language language) {
  constexpr std::size_t kSmallEnough = 10;  // lines
  const std::optional<Failure>& failure = evaluation.failure;
  const auto shown = [language](const Text& step) { return "\n" + step.in(language) + "\n"; };
  if (evaluation.tester.program.compile_error()) {
    return shown(say({"Next, to try it at every save:\n    {0} --watch",
                      "Στη συνέχεια, για δοκιμή σε κάθε αποθήκευση:\n    {0} --watch"},
                     same_call("run", line)));
  }
  if (!failure && evaluation.tester.problem.description().has_only_samples &&
      evaluation.findings.empty()) {
    const Problem& problem = evaluation.tester.problem;
    const bool can_search = !problem.lack_of(Part::solution) ||
                            !problem.generator().value_or(Generator()).largest.empty();
    return shown(say(
        can_search ? Phrase{"Next, to try many more inputs:\n    {0}",
                            "Στη συνέχεια, για δοκιμή σε πολλές ακόμη εισόδους:\n    {0}"}
                   : Phrase{"Next, write a slow program that is surely right, and compare the "
                            "two:\n    {0} --against brute{1}",
                            "Στη συνέχεια, γράψε ένα αργό αλλά σίγουρα σωστό πρόγραμμα και "
                            "σύγκρινε τα δύο:\n    {0} --against brute{1}"},
        same_call("stress", line), printable(evaluation.program->file().path.extension().text())));
  }
  std::string hint =
      evaluation.next_hint ? shown(invitation_to_hint(line, *evaluation.next_hint)) : "";
  // A hint is the one step, unless the failure is also too large to learn from.
  if (failure && !evaluation.tester.problem.lack_of(Part::solution) &&
      (failure->test
           ? !is_explained(evaluation.findings) && !is_broken_limit(failure->result.verdict)
           : height_of(failure->input) > kSmallEnough)) {
    return hint +
           shown(say({"Next, to find a small failing input:\n    {0}",
                      "Στη συνέχεια, για να βρεις μια μικρή είσοδο όπου αποτυγχάνει:\n    {0}"},
                     same_call("stress", line)));
  }
  const bool has_test =
      failure || (!evaluation.findings.empty() && evaluation.findings.front().test);
  if (evaluation.next_hint || !has_test) return hint;
  return shown(say(
      {"After a change, to try that test alone:\n    {0} --test {1}",
       "Μετά την αλλαγή σου, για να δοκιμάσεις μόνο αυτό το αρχείο ελέγχου:\n    {0} --test {1}"},
      same_call("judge", line),
      shell_word(failure ? failure->test.value_or(failure->shrunk_from.value_or(""))
                         : *evaluation.findings.front().test)));
}

}  // namespace plegma::cli
