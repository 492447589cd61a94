#include "util/core/stopwatch.hpp"
#include "cli/evaluating.hpp"
#include "cli/next_step.hpp"
#include "cli/suite.hpp"
#include "model/in_memory.hpp"
#include "platform/helper_thread.hpp"
#include "platform/local_runner.hpp"
#include "report/json_report.hpp"
#include "report/summary.hpp"
#include "report/text_report.hpp"

namespace plegma::cli {
namespace {

constexpr Option kOnlyTest{"test",
                           "NAME",
                           {"run only this test, and give no score",
                            "εκτελεί μόνο αυτό το αρχείο ελέγχου, χωρίς βαθμολογία"}};
constexpr Option kAll{
    "all",
    "",
    {"run and list every test, even those that can earn no points",
     "εκτελεί και δείχνει όλα τα αρχεία ελέγχου, ακόμη κι όσα δεν δίνουν πια βαθμούς"}};

constexpr Option kTestsAtOnce{
    "jobs",
    "N",
    {"how many tests at a time (default: one for each core, up to 4)",
     "πόσα αρχεία ελέγχου ταυτόχρονα (προεπιλογή: ένα για κάθε πυρήνα, έως 4)"}};

constexpr std::size_t kScreenLines = 40;
constexpr double kSecondsToShrink = 1;

/// One test was asked for, so there is room for all of it.
void show_in_full(const CommandLine& line, const Suite& suite, const Tester& tester,
                  const Failure& failure, Console& console) {
  console.write(
      report_failure(tester, failure.input, InputKind::test, failure.result, console.style()));
  if (suite.is_added(failure.test.value_or(""))) return;
  console.print_apart(say({"To get its input:\n    plegma generate {0}{1} --test {2}",
                           "Για να πάρεις την είσοδό του:\n    plegma generate {0}{1} --test {2}"},
                          problem_word(line), style_flag(tester) + language_flag(line),
                          shell_word(failure.test.value_or(""))));
}

Exit judge(const CommandLine& line, Console& console) {
  NamedProblem named(line, console, time_limit_for(line));
  apply_comparison(line, named);
  named.forget_solution_if(line.required(kProgram));
  const Suite suite(named, line.text(kTests), console);
  const Problem& problem = suite.problem();
  require_part(problem, Part::tests);
  const Cache cache;
  EvaluationOptions options =
      evaluation_options(line, problem.description(), style_of(line, problem.description()), cache);
  const std::optional<std::string> only = line.text(kOnlyTest);
  if (only) test_named(*only, problem, options.style);  // a wrong name is reported before compiling
  require_room_for_page(line, {});
  const bool is_text = !line.has(kJson);
  options.plan = JudgePlan{only, line.has(kAll) ? LostTests::run : LostTests::skip,
                           is_text && !only ? kSecondsToShrink : 0};
  // Each may take the whole memory limit, and more would hardly beat the longest test.
  options.threads = static_cast<int>(
      line.whole_number(kTestsAtOnce, {1, 256}).value_or(std::min(usable_cores(), 4)));

  const bool lists_tests = is_text && (only || line.has(kAll));
  std::string head;
  Observer observer;
  observer.on_test = [&](const Tester& tester, const GradedTest& test, std::string_view /*input*/) {
    if (!lists_tests) return console.progress(to_text(test.name));
    if (!tester.program.compile_error()) console.write(report_test(test, console.style()));
  };
  observer.on_verdicts = [&](const Evaluation& so_far) {
    if (!is_text) return;
    if (only && so_far.failure) show_in_full(line, suite, so_far.tester, *so_far.failure, console);
    if (only) return;
    const bool has_run = !so_far.program->compile_error();
    if (has_run && !lists_tests) head = report_first_failures(so_far.grade, console.style());
    if (has_run && !lists_tests && so_far.is_scored())
      head += tally_of(so_far.grade).in(console.language()) + "\n";
    if (has_run && (lists_tests || !head.empty())) head += "\n";
    for (const Text& each : summary_of(so_far)) head += each.in(console.language()) + "\n";
    console.write(head);
  };
  const LocalRunner runner;
  const Evaluation evaluation = evaluate_program(problem, line, console, options, runner, observer);

  if (is_text && only) {
    show_findings(line, console, evaluation);
    if (evaluation.next_hint) console.print_apart(invitation_to_hint(line, *evaluation.next_hint));
  } else if (is_text) {
    const std::string next = style_advice(evaluation, console.language()) +
                             next_step(line, evaluation, console.language());
    head += assumptions_text(evaluation, console.style());  // which is on the screen too
    const std::size_t room =
        kScreenLines - std::min(height_of(head), kScreenLines / 2) - height_of(next);
    console.write(explanation_text(evaluation, console.style(), room) + next);
  }
  return finish(line, console, evaluation);
}

constexpr std::array kJudgeOperands{kProblem, kProgram};
constexpr std::array kJudgeOptions = with_run_options(kTests, kOnlyTest, kAll, kTestsAtOnce);

}  // namespace

extern constexpr Command kJudge{
    "judge",
    kJudgeOperands,
    {"Score a program on a problem's tests, as a contest would.",
     "Βαθμολογεί ένα πρόγραμμα με τα αρχεία ελέγχου του προβλήματος, όπως ένας διαγωνισμός."},
    kAboutPrograms,
    kJudgeOptions,
    "plegma judge cars mine.cpp",
    judge};

}  // namespace plegma::cli
