// Plain test files and a checker, where online-judge-tools expects them.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include "export/package.hpp"
#include "formats/contents.hpp"

namespace plegma {

void fill_for_oj(Package& package) {
  const Description& about = package.problem.description();
  package.refuse_graders("oj");
  if (package.problem.referee() != nullptr) {
    throw Error(unsupported(say({"an interactor, in oj; the other judges can take it",
                                 "interactor στο oj· οι άλλοι κριτές τον δέχονται"})));
  }
  std::string table;
  package.for_each_test([&](const ExportedTest& test) {
    package.add("test/" + test.name + ".in", test.input);
    package.add("test/" + test.name + ".out", test.answer);
    std::vector<int> subtasks = test.scoring.needed_by;
    if (test.scoring.shares_in > 0) subtasks.push_back(test.scoring.shares_in);
    table += fmt::format("| {} | {} |\n", test.name, fmt::join(subtasks, " "));
  });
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
