// Plain test files and a checker, where online-judge-tools expects them.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include "export/package.hpp"
#include "formats/contents.hpp"
#include "formats/test_files.hpp"

namespace plegma {
namespace {

/// As problem.yaml has them. Tests that share all the points need no more than that.
std::string subtasks_of(const Description& about, const std::vector<std::string>& names,
                        const std::vector<TestScoring>& scorings) {
  bool is_default = about.subtasks.size() == 1 && about.max_score() == 100;
  Batch worthless{0, {}};
  for (std::size_t test = 0; test < names.size(); ++test) {
    const auto& [needed_by, shares_in, gates] = scorings[test];
    is_default =
        is_default && needed_by.empty() && is_named_like_sample(names[test]) == (shares_in == 0);
    if (needed_by.empty() && shares_in == 0) worthless.tests.push_back(test);
  }
  if (is_default) return "";
  std::vector<Batch> batches = batches_of(about, scorings);
  if (!worthless.tests.empty()) batches.push_back(worthless);
  std::string text = "subtasks:\n";
  for (const auto& [points, tests] : batches) {
    text += fmt::format("- points: {}\n  tests:\n", points);
    for (const std::size_t test : tests) text += fmt::format("  - test/{}.in\n", names[test]);
  }
  return text;
}

}  // namespace

void fill_for_oj(Package& package) {
  const Description& about = package.problem.description();
  package.refuse_graders("oj");
  if (package.problem.referee() != nullptr) {
    throw Error(unsupported(say({"an interactor, in oj; the other judges can take it",
                                 "interactor στο oj· οι άλλοι κριτές τον δέχονται"})));
  }
  std::string table;
  std::vector<std::string> names;
  std::vector<TestScoring> scorings;
  package.for_each_test([&](const ExportedTest& test) {
    package.add("test/" + test.name + ".in", test.input);
    package.add("test/" + test.name + ".out", test.answer);
    std::vector<int> subtasks = test.scoring.needed_by;
    if (test.scoring.shares_in > 0) subtasks.push_back(test.scoring.shares_in);
    table += fmt::format("| {} | {} |\n", test.name, fmt::join(subtasks, " "));
    names.push_back(test.name);
    scorings.push_back(test.scoring);
  });
  package.add("problem.yaml", settings_for_plegma(about) + subtasks_of(about, names, scorings));
  const SourceFiles checker = package.programs.checker(Convention::oj);
  package.note_lost_partial_points("oj");
  const bool has_scripts = is_adapted(checker);
  package.add_all(has_scripts ? "checker/" : "", checker);
  package.add("README.md", fmt::format(R"(# Tests for {0}

{1}

    pip install online-judge-tools setuptools  # from Python 3.12, oj needs both
    {5}
    oj test -c ./your-program --judge-command {6} --tle {2} --mle {3}

`{6} INPUT OUTPUT ANSWER` exits with 0 if OUTPUT is right, with 1 and the reason if it is wrong,
and with 3 if INPUT or ANSWER is at fault.

| Test | Subtasks |
|---|---|
{4})",
                                       markdown_words(about.title), markdown_words(about.credit),
                                       about.resources.seconds, about.resources.memory_mb, table,
                                       has_scripts ? "checker/build"
                                                   : "g++ -O2 -std=c++17 checker.cpp -o checker",
                                       has_scripts ? "checker/check" : "./checker"));
}

}  // namespace plegma
