// Plain test files and a checker, where online-judge-tools expects them.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include "export/bundle.hpp"
#include "export/package.hpp"

namespace plegma {

void fill_for_oj(Package& package) {
  const Description& about = package.problem.description();
  std::string table;
  package.for_each_test([&](const ExportedTest& test) {
    package.add("test/" + test.name + ".in", test.input);
    package.add("test/" + test.name + ".out", test.answer);
    table += fmt::format("| {} | {} |\n", test.name, fmt::join(test.subtasks, " "));
  });
  package.add("checker.cpp", bundle_checker(package.problem, "checker_main"));
  package.add("README.md",
              fmt::format(R"(# Tests for {0}

The problem and its samples are from {1}. The other tests are Plegma's.

    pip install online-judge-tools setuptools  # from Python 3.12, oj needs both
    g++ -O2 -std=c++17 checker.cpp -o checker
    oj test -c ./your-program --judge-command ./checker --tle {2} --mle {3}

`checker INPUT OUTPUT ANSWER` exits with 0 if OUTPUT is right, with 1 and the reason if it is wrong,
and with 3 if INPUT or ANSWER is at fault.

| Test | Subtasks |
|---|---|
{4})",
                          about.title.in(Language::english), about.origin.in(Language::english),
                          about.resources.seconds, about.resources.memory_mb, table));
}

}  // namespace plegma
