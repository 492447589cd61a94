// A problem folder for DMOJ's judge, with what has to be typed into the site beside it.
#include <fmt/format.h>

#include "documents/markup.hpp"
#include "documents/statement.hpp"
#include "export/bundle.hpp"
#include "export/package.hpp"
#include "text/unicode.hpp"

namespace plegma {

std::string dmoj_code(std::string_view name) {
  constexpr std::size_t kLongest = 20;
  std::string code = lower_case(std::string(name));
  std::erase_if(code, [](char byte) { return !is_digit(byte) && (byte < 'a' || byte > 'z'); });
  return code.empty() ? "problem" : code.substr(0, kLongest);
}

void fill_for_dmoj(Package& package) {
  const Description& about = package.problem.description();
  std::vector<std::string> batches;
  for (const Subtask& subtask : about.subtasks)
    batches.push_back(fmt::format("- points: {}\n  batched:\n", subtask.points));
  package.for_each_test([&](const ExportedTest& test) {
    // Failing a case that is worth nothing ends all grading in DMOJ, so the samples stay out.
    if (test.is_sample) return;
    package.add(test.name + ".in", test.input);
    package.add(test.name + ".out", test.answer);
    for (const int subtask : test.subtasks)
      batches[subtask - 1] += fmt::format("  - {{in: {0}.in, out: {0}.out}}\n", test.name);
  });

  std::string init = fmt::format(R"(output_limit_length: {}
checker:
  name: bridged
  args:
    files: checker.cpp
    lang: CPP17
    type: default
    compiler_time_limit: 60
test_cases:
)",
                                 about.resources.output_mb << 20);
  for (const std::string& batch : batches) init += batch;
  package.add("init.yml", init);
  package.add("checker.cpp", bundle_checker(package.problem, "dmoj_checker_main"));
  package.add("solution.cpp", bundle_solution(package.problem, package.style));
  package.add("statement.en.md", as_dmoj_markdown(statement_of(package.problem, package.style,
                                                               Language::english, Medium::dmoj)));
  if (has_greek_statement(package.problem)) {
    package.add("statement.el.md", as_dmoj_markdown(statement_of(package.problem, package.style,
                                                                 Language::greek, Medium::dmoj)));
  }
  package.add("README.md",
              fmt::format(R"(# {0} for DMOJ

Put this folder in the judge's problem storage. The judge needs its `CPP17` executor for the checker.
The site reads nothing from here, so create the problem there with these values:

| Field | Value |
|---|---|
| Problem code | `{6}`, or another of up to 20 lower-case letters and digits. This folder must have the same name. |
| Name | {0} |
| Greek name | {1} |
| Time limit | {2} s |
| Memory limit | {3} KB ({4} MB) |
| Points | {5}, with partial points allowed |
| Description | `statement.en.md`, and `statement.el.md` as its Greek translation |

Then submit `solution.cpp`, which must get full marks.
)",
                          about.title.in(Language::english), about.title.in(Language::greek),
                          about.resources.seconds, about.resources.memory_mb << 10,
                          about.resources.memory_mb, about.max_score(), dmoj_code(about.id)));
}

}  // namespace plegma
