// A Kattis problem package in the `legacy` format, the one whose groups problemtools scores.
#include <fmt/format.h>

#include "base/hash.hpp"
#include "documents/markup.hpp"
#include "documents/statement.hpp"
#include "export/bundle.hpp"
#include "export/package.hpp"

namespace plegma {
namespace {

/// Made from the problem and the style, so that every export of them has the same one.
std::string uuid_of(const Package& package) {
  const std::string name =
      fmt::format("plegma/{}/{}", package.problem.description().id, package.style);
  const std::string hex =
      fmt::format("{:016x}{:016x}", stable_hash(name + "/high"), stable_hash(name + "/low"));
  return fmt::format("{}-{}-8{}-a{}-{}", hex.substr(0, 8), hex.substr(8, 4), hex.substr(13, 3),
                     hex.substr(17, 3), hex.substr(20));
}

std::string group_of(std::size_t subtask) {
  return fmt::format("data/secret/group{}/", subtask);
}

void add_data(Package& package) {
  const Description& about = package.problem.description();
  const std::string full_range = fmt::format("range: 0 {}\n", about.max_score());
  package.add("data/testdata.yaml",
              "on_reject: continue\ngrader_flags: ignore_sample\n" + full_range);
  package.add("data/sample/testdata.yaml",
              "on_reject: continue\naccept_score: 0\nrange: 0 0\ngrader_flags: first_error\n");
  package.add(
      "data/secret/testdata.yaml",
      "on_reject: continue\ngrader_flags: first_error accept_if_any_accepted\n" + full_range);
  for (std::size_t subtask = 1; subtask <= about.subtasks.size(); ++subtask) {
    package.add(group_of(subtask) + "testdata.yaml",
                fmt::format("on_reject: break\naccept_score: {0}\nrange: 0 {0}\ngrader_flags: "
                            "min\ninput_validator_flags: '{1}'\n",
                            about.subtasks[subtask - 1].points, subtask));
  }
  package.for_each_test([&](const ExportedTest& test) {
    const std::string home =
        (test.is_sample ? "data/sample/" : group_of(test.subtasks.front())) + test.name;
    package.add(home + ".in", test.input);
    package.add(home + ".ans", test.answer);
    // A link tells the judge that it may reuse the result.
    for (std::size_t index = 1; index < test.subtasks.size(); ++index) {
      for (const char* suffix : {".in", ".ans"})
        package.link(group_of(test.subtasks[index]) + test.name + suffix, home + suffix);
    }
  });
}

std::string_view folder_of(const KeptSolution& solution, Scoring scoring) {
  if (solution.verdict == "AC") return "accepted";
  if (scoring == Scoring::partial && solution.score > 0) return "partially_accepted";
  if (solution.verdict == "WA") return "wrong_answer";
  return solution.verdict == "TLE" ? "time_limit_exceeded" : "run_time_error";
}

}  // namespace

void add_submissions(Package& package, Scoring scoring) {
  package.add("submissions/accepted/plegma.cpp", bundle_solution(package.problem, package.style));
  for (const KeptSolution& solution : kept_solutions(package.problem)) {
    package.add(fmt::format("submissions/{}/{}", folder_of(solution, scoring), solution.file_name),
                solution.source);
  }
}

void fill_for_kattis(Package& package) {
  const Description& about = package.problem.description();
  package.add("problem.yaml", fmt::format(R"(problem_format_version: legacy
name: {}
uuid: {}
source: {}
type: scoring
validation: custom
grading:
  show_test_data_groups: true
limits:
  # The time limit is this many times that of the slowest accepted submission, the textbook one.
  time_multiplier: 8
  memory: {}
  output: {}
)",
                                          about.title.in(Language::english), uuid_of(package),
                                          about.origin.in(Language::english),
                                          about.resources.memory_mb, about.resources.output_mb));
  package.add("problem_statement/problem.en.tex",
              as_latex(statement_of(package.problem, package.style, Language::english,
                                    Medium::problemtools)));
  if (has_greek_statement(package.problem)) {
    package.add("problem_statement/problem.el.tex",
                as_latex(statement_of(package.problem, package.style, Language::greek,
                                      Medium::problemtools)));
  }
  package.add("input_validators/validator.cpp", bundle_validator(package.problem));
  package.add("output_validators/checker.cpp",
              bundle_checker(package.problem, "kattis_checker_main"));
  add_submissions(package, Scoring::partial);
  add_data(package);
}

}  // namespace plegma
