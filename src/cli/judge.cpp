#include <fmt/format.h>

#include "cli/run_options.hpp"
#include "judge/json_report.hpp"
#include "judge/text_report.hpp"
#include "os/local_runner.hpp"

namespace plegma::cli {
namespace {

constexpr Option kOnlyTest{"test",
                           "NAME",
                           {"run only this test, and give no score",
                            "εκτελεί μόνο αυτό το αρχείο ελέγχου, χωρίς βαθμολογία"}};

void show_first_failure(const CommandLine& line, const Tester& tester, const Grade& grade,
                        Console& console) {
  if (!grade.first_failure) return;
  const auto& [name, result] = grade.tests[*grade.first_failure];
  console.print_apart(say({"First failure: {0}", "Πρώτη αποτυχία: {0}"}, name));
  console.write(
      report_failure(tester, grade.first_failed_input, InputKind::test, result, console.style()));

  const std::string& id = tester.problem.description().id;
  std::string run = id + " " + shell_word(line.required(kProgram));
  for (const Option& option : kVerdictOptions) {
    if (const auto value = line.text(option))
      run += fmt::format(" --{} {}", option.name, shell_word(*value));
  }
  console.print_apart(say({"To repeat it:\n    plegma judge {0} --test {1}",
                           "Για επανάληψη:\n    plegma judge {0} --test {1}"},
                          run, name));
  console.print(say({"To get its input:\n    plegma generate {0}{1} --test {2}",
                     "Για την είσοδό του:\n    plegma generate {0}{1} --test {2}"},
                    id, style_flag(tester), name));
  console.print(say({"To look for the smallest failing input:\n    plegma stress {0}",
                     "Για τη μικρότερη είσοδο όπου αποτυγχάνει:\n    plegma stress {0}"},
                    run));
}

Exit judge(const CommandLine& line, Console& console) {
  const Problem& problem = problem_of(line);
  const std::optional<std::string> only = line.text(kOnlyTest);
  const auto tests_in = [&](std::string_view style) {
    return only ? std::vector{test_named(*only, problem, style)} : problem.tests(style);
  };
  tests_in(style_of(line));  // a wrong name is reported before compiling
  const LocalRunner runner;
  const ReadyProgram program(line, console, runner);
  const Tester& tester = program.tester();
  const std::optional<Text>& compile_error = tester.program.compile_error();

  const Grade result = grade(tester, tests_in(tester.style), [&](const GradedTest& test) {
    if (line.has(kJson)) {
      console.progress(to_text(test.name));
    } else if (!compile_error) {
      console.write(report_test(test, console.style()));
    }
  });

  if (line.has(kJson)) {
    console.write(grade_json(tester, result, !only, program.notes(), console.language()));
  } else {
    if (compile_error) show_compile_error(*compile_error, console);
    if (!only) console.write(report_score(problem, result, console.language()));
    show_first_failure(line, tester, result, console);
    console.write_apart(program.report_notes(console.language()));
  }
  const bool passed =
      result.score() == problem.description().max_score() && !(only && result.first_failure);
  return passed ? Exit::done : Exit::no;
}

constexpr std::array kOperands{kProblem, kProgram};
constexpr std::array kOptions = with_run_options(kOnlyTest);

}  // namespace

extern constexpr Command kJudge{
    "judge",
    kOperands,
    {"Score a program on Plegma's tests, as a contest would.",
     "Βαθμολογεί ένα πρόγραμμα με τα αρχεία ελέγχου του Plegma, όπως ένας διαγωνισμός."},
    kAboutPrograms,
    kOptions,
    "plegma judge cars mine.cpp",
    judge};

}  // namespace plegma::cli
