#include "cli/next_step.hpp"

#include "mutation/case_pool.hpp"
#include "platform/files.hpp"
#include "report/summary.hpp"
#include "util/lookup.hpp"
#include "util/unicode.hpp"

namespace plegma::cli {
namespace {

/// Nothing if the cache cannot be written.
std::optional<std::string> kept_in_cache(const std::string& input) {
  constexpr std::string_view kName = "failing.in";
  const std::string key = hex_hash(input);
  const Cache cache;
  if (!cache.find(key)) {
    cache.add(key, [&](const Path& folder) {
      write_file(folder / kName, input);
      return true;
    });
  }
  const std::optional<Path> folder = cache.find(key);
  return folder ? std::optional((*folder / kName).text()) : std::nullopt;
}

}  // namespace

Text invitation_to_hint(const CommandLine& line, int number) {
  return say(
      {"For more points, start from this hint:\n    plegma hint {0} {1}{2}",
       "Για περισσότερους βαθμούς, ξεκίνα από αυτή την υπόδειξη:\n    plegma hint {0} {1}{2}"},
      problem_word(line), number, language_flag(line));
}

std::string invitation_to_trace(const CommandLine& line, const Evaluation& evaluation,
                                const std::optional<std::string>& input_file, Language language) {
  if (!evaluation.trace || !evaluation.failure) return {};
  const Failure& failure = *evaluation.failure;
  const std::vector<TestCase> tests = evaluation.tester.problem.tests(evaluation.tester.style);
  const TestCase* const test = find_by(tests, &TestCase::name, failure.test.value_or(""));
  const auto* const judging = std::get_if<JudgePlan>(&evaluation.plan);
  const bool is_the_default = !input_file && test != nullptr && short_input_of(*test) &&
                              (judging == nullptr || (!judging->only_test && !line.has(kTests)));
  std::string call = same_call("trace", line);
  if (!is_the_default) {
    const std::optional<std::string> file = input_file ? input_file : kept_in_cache(failure.input);
    call += " " + (file ? shell_word(*file) : std::string(kTracedInput.name));
  }
  if (judging == nullptr && line.has(kAgainst))
    call += " --against " + shell_word(line.required(kAgainst));
  return "\n" +
         say({"Next, to see each step on that input:\n    {0}",
              "Στη συνέχεια, για να δεις κάθε βήμα με αυτή την είσοδο:\n    {0}"},
             call)
             .in(language) +
         "\n";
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
    if (problem.description().assumed.interactor) return {};  // its assumption says what to do
    const bool can_search =
        !why_no_answers(problem) || !problem.generator().value_or(Generator()).largest.empty();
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
  const std::string trace = invitation_to_trace(line, evaluation, std::nullopt, language);
  if (!trace.empty() &&
      (height_of(failure->input) <= kSmallEnough || why_no_answers(evaluation.tester.problem)))
    return hint + trace;
  // A hint is the one step, unless the failure is also too large to learn from.
  if (failure && !why_no_answers(evaluation.tester.problem) &&
      (failure->test
           ? !is_explained(evaluation.findings) && !is_broken_limit(failure->result.verdict)
           : height_of(failure->input) > kSmallEnough)) {
    return hint + trace +
           shown(say({"Next, to find a small failing input:\n    {0}",
                      "Στη συνέχεια, για να βρεις μια μικρή είσοδο όπου αποτυγχάνει:\n    {0}"},
                     same_call("stress", line)));
  }
  const bool has_test =
      failure || (!evaluation.findings.empty() && evaluation.findings.front().test);
  if (evaluation.next_hint || !has_test || !trace.empty()) return hint + trace;
  return shown(say(
      {"After a change, to try that test alone:\n    {0} --test {1}",
       "Μετά την αλλαγή σου, για να δοκιμάσεις μόνο αυτό το αρχείο ελέγχου:\n    {0} --test {1}"},
      same_call("judge", line),
      shell_word(failure ? failure->test.value_or(failure->shrunk_from.value_or(""))
                         : *evaluation.findings.front().test)));
}

}  // namespace plegma::cli
