#include "base/stopwatch.hpp"
#include "cli/findings.hpp"
#include "cli/next_step.hpp"
#include "cli/suite.hpp"
#include "judge/json_report.hpp"
#include "judge/summary.hpp"
#include "judge/text_report.hpp"
#include "os/helper_thread.hpp"
#include "os/local_runner.hpp"
#include "problem/in_memory.hpp"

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

/// `stress` would go further. This takes only what is left of the time that a diagnosis may add.
void shrink_a_little(const Tester& tester, Failure& failure, double spent, Console& console) {
  const double seconds = std::min(1.0, 4 - spent);
  if (failure.result.verdict != Verdict::wrong_answer || seconds <= 0) return;
  Counterexample example{failure.input, failure.result};
  try {
    shrink(tester, example, {seconds, usable_cores()}, [&](std::size_t) {
      console.progress(say({"shrinking", "σμίκρυνση"}));
    });
  } catch (const Error& error) {
    console.note(error.message());  // the score stands, as it needed none of this
  }
  if (example.input.size() < failure.input.size())
    failure = {std::nullopt, std::move(example.input), std::move(example.result), failure.test};
}

/// All that follows the score, in the lines that the screen has left.
std::string explanation(const CommandLine& line, const Console& console, const Evidence& evidence,
                        const ProgramNotes& notes, std::size_t room) {
  constexpr std::size_t kForEvidence = 10;
  const std::optional<Failure>& failure = evidence.failure;
  const std::string next = next_step(line, evidence, notes, console.language());
  room -= height_of(next);
  const std::string found =
      notes_text(line, console, evidence.tester, notes, room - (failure ? kForEvidence : 0), true);
  if (!failure) return found + next;
  const Text title =
      failure->test
          ? say({"First failure: {0}", "Πρώτη αποτυχία: {0}"}, *failure->test)
          : say({"First failure, made smaller: {0}", "Πρώτη αποτυχία, μετά από σμίκρυνση: {0}"},
                failure->shrunk_from.value_or(""));
  return found + "\n" + title.in(console.language()) + "\n" +
         report_evidence(evidence.tester, failure->input, failure->result, console.style(),
                         room - std::min(room, height_of(found) + 2),
                         !is_explained(notes.findings)) +
         next;
}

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

void note_if_test_is_illegal(const Evidence& evidence, Console& console) {
  const std::optional<Failure>& failure = evidence.failure;
  if (!failure) return;
  if (const auto doubt =
          doubt_about(evidence.tester.problem, failure->test.value_or(""), failure->input))
    console.note(*doubt);
}

Exit judge(const CommandLine& line, Console& console) {
  const NamedProblem named(line, console, time_limit_for(line));
  const Suite suite(named, line.text(kTests), console);
  const Problem& problem = suite.problem();
  require_part(problem, Part::tests);
  const std::optional<std::string> only = line.text(kOnlyTest);
  const auto tests_in = [&](std::string_view style) {
    return only ? std::vector{test_named(*only, problem, style)} : problem.tests(style);
  };
  // A wrong name is reported before compiling.
  if (only) test_named(*only, problem, style_of(line, problem.description()));
  require_room_for_page(line, {});
  // Each may take the whole memory limit, and more would hardly beat the longest test.
  const auto jobs = static_cast<int>(
      line.whole_number(kTestsAtOnce, {1, 256}).value_or(std::min(usable_cores(), 4)));
  const LocalRunner runner;
  const ReadyProgram program(problem, line, console, runner);
  const Tester& tester = program.tester();
  const bool is_text = !line.has(kJson);
  const bool has_run = !tester.program.compile_error();
  const bool lists_tests = is_text && has_run && (only || line.has(kAll));

  const Grade result = grade(
      tester, tests_in(tester.style),
      [&](const GradedTest& test) {
        if (lists_tests) console.write(report_test(test, console.style()));
        if (!lists_tests) console.progress(to_text(test.name));
      },
      line.has(kAll) ? LostTests::run : LostTests::skip, jobs);
  const std::vector<Text> score = only ? std::vector<Text>() : score_lines(problem, result);
  std::string head = has_run && !lists_tests ? report_tally(result, console.style()) : "";
  if (has_run && !only) head += "\n";
  for (const Text& each : score) head += each.in(console.language()) + "\n";
  if (is_text) console.write(head);

  Evidence evidence = evidence_of(tester, result);
  note_if_test_is_illegal(evidence, console);
  if (is_text && only && evidence.failure)
    show_in_full(line, suite, tester, *evidence.failure, console);
  const Stopwatch stopwatch;
  ProgramNotes notes = diagnosed(line, console, program, evidence);
  notes.next_hint = hint_to_start_from(problem, result, !only, notes.findings);
  if (!is_text) {
    console.write(grade_json(tester, result, !only, notes, console.language()));
  } else if (only) {
    console.write(notes_text(line, console, tester, notes, SIZE_MAX, has_run));
    if (notes.next_hint) console.print_apart(invitation_to_hint(line, *notes.next_hint));
  } else {
    if (evidence.failure && !line.has(kNoDiagnosis) && !is_explained(notes.findings))
      shrink_a_little(tester, *evidence.failure, stopwatch.seconds(), console);
    const std::size_t room = kScreenLines - std::min(height_of(head), kScreenLines / 2);
    console.write(explanation(line, console, evidence, notes, room));
  }
  write_page(line, console, evidence, score, notes);
  const bool passed =
      result.score() == problem.description().max_score() && !(only && result.first_failure);
  return passed ? Exit::done : Exit::no;
}

constexpr std::array kOperands{kProblem, kProgram};
constexpr std::array kOptions = with_run_options(kTests, kOnlyTest, kAll, kTestsAtOnce);

}  // namespace

extern constexpr Command kJudge{
    "judge",
    kOperands,
    {"Score a program on a problem's tests, as a contest would.",
     "Βαθμολογεί ένα πρόγραμμα με τα αρχεία ελέγχου του προβλήματος, όπως ένας διαγωνισμός."},
    kAboutPrograms,
    kOptions,
    "plegma judge cars mine.cpp",
    judge};

}  // namespace plegma::cli
