#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "cli/contest.hpp"
#include "tools/judging/grading.hpp"

namespace plegma::cli {
namespace {

using Json = nlohmann::ordered_json;

constexpr Option kOnlyTest{"test",
                           "NAME",
                           {"run only this test, and give no score",
                            "εκτελεί μόνο αυτό το αρχείο ελέγχου, χωρίς βαθμολογία"}};

Json to_json(const Contestant& contestant, const Grade& grade, bool is_scored, Language language) {
  const auto text_or_null = [&](const std::optional<Text>& text) {
    return text ? Json(text->in(language)) : Json();
  };
  const Problem& problem = contestant.problem;
  Json document{{"problem", problem.id},
                {"score", is_scored ? Json(grade.score()) : Json()},
                {"max_score", problem.max_score()},
                {"compile_error", text_or_null(contestant.program.compile_error())},
                {"hint", text_or_null(grade.hint)},
                {"subtasks", Json::array()},
                {"tests", Json::array()}};
  for (std::size_t index = 0; is_scored && index < problem.subtasks.size(); ++index) {
    document["subtasks"].push_back({{"number", index + 1},
                                    {"score", grade.subtask_scores[index]},
                                    {"max_score", problem.subtasks[index].points}});
  }
  for (const auto& [name, trial] : grade.tests) {
    document["tests"].push_back({{"name", name},
                                 {"verdict", code_of(trial.outcome)},
                                 {"time_ms", trial.time_ms},
                                 {"memory_kb", trial.memory_kb},
                                 {"message", trial.message.in(language)}});
  }
  return document;
}

void show_test(const GradedTest& test, Console& console) {
  const Trial& trial = test.trial;
  if (trial.outcome == Outcome::skipped) {
    return console.print(
        to_text(fmt::format("{:<26} {}", test.name, verdict_label(trial.outcome))));
  }
  console.print(to_text(fmt::format("{:<26} {} {:>5} ms {:>7.1f} MB", test.name,
                                    verdict_label(trial.outcome, 7), trial.time_ms,
                                    static_cast<double>(trial.memory_kb) / 1024)));
}

void show_score(const Problem& problem, const Grade& grade, Console& console) {
  console.print({});
  for (std::size_t index = 0; index < problem.subtasks.size(); ++index) {
    console.print(say({"Subtask {0} ({1}): {2}/{3}", "Υποπρόβλημα {0} ({1}): {2}/{3}"}, index + 1,
                      problem.subtasks[index].condition(), grade.subtask_scores[index],
                      problem.subtasks[index].points));
  }
  console.print(say({"Total: {0}/{1}", "Σύνολο: {0}/{1}"}, grade.score(), problem.max_score()));
}

void show_first_failure(const Call& call, const Contestant& contestant, const Grade& grade,
                        Console& console) {
  if (!grade.first_failure) return;
  const auto& [name, trial] = grade.tests[*grade.first_failure];
  console.print(say({"\nFirst failure: {0}", "\nΠρώτη αποτυχία: {0}"}, name));
  show_failure(contestant, grade.first_failed_input, trial, console);

  std::string run = fmt::format("{} {}{}", contestant.problem.id,
                                shell_word(call.operand(1).value()), style_flag(contestant));
  for (const Option& option : {kTimeLimit, kMemoryLimit, kIo}) {
    if (const auto value = call.text(option))
      run += fmt::format(" --{} {}", option.name, shell_word(*value));
  }
  console.print(say({"\nTo repeat it:\n    plegma judge {0} --test {1}\nTo get its input:\n    "
                     "plegma generate {2} --test {1}\n"
                     "To look for the smallest failing input:\n    plegma stress {0}",
                     "\nΓια επανάληψη:\n    plegma judge {0} --test {1}\nΓια την είσοδό του:\n    "
                     "plegma generate {2} --test {1}\n"
                     "Για τη μικρότερη είσοδο όπου αποτυγχάνει:\n    plegma stress {0}"},
                    run, name, std::string(contestant.problem.id) + style_flag(contestant)));
  if (grade.hint) console.print("\n" + *grade.hint);
}

Exit judge(const Call& call, Console& console) {
  std::vector<TestCase> tests = test_suite(call.problem(), call.style());
  const std::optional<std::string> only = call.text(kOnlyTest);
  if (only)
    tests = {TestCase(choose_from(tests, &TestCase::name, {"a test", "αρχείο ελέγχου"}, *only))};
  const Entry entry(call, console);
  const Contestant& contestant = entry.contestant();
  const std::optional<Text>& compile_error = contestant.program.compile_error();

  const Grade result = grade(contestant, tests, [&](const GradedTest& test) {
    if (call.has(kJson)) {
      console.progress(to_text(test.name));
    } else if (!compile_error) {
      show_test(test, console);
    }
  });
  if (call.has(kJson)) {
    print_json(to_json(contestant, result, !only, console.language()), console);
  } else {
    if (compile_error)
      console.print(say({"Compile error:\n{0}", "Σφάλμα μεταγλώττισης:\n{0}"}, *compile_error));
    if (!only) show_score(call.problem(), result, console);
    show_first_failure(call, contestant, result, console);
  }
  const bool passed =
      result.score() == call.problem().max_score() && !(only && result.first_failure);
  return passed ? Exit::done : Exit::no;
}

constexpr std::array kOptions{kStyle, kTimeLimit, kMemoryLimit, kIo,
                              kJson,  kOnlyTest,  kCompileLimit};

}  // namespace

extern constexpr Command kJudge{
    "judge",
    "PROBLEM PROGRAM",
    {"Score a program on Plegma's tests, as a contest would.",
     "Βαθμολογεί ένα πρόγραμμα με τα αρχεία ελέγχου του Plegma, όπως ένας διαγωνισμός."},
    kAboutPrograms,
    kOptions,
    "plegma judge cars mine.cpp",
    judge};

}  // namespace plegma::cli
