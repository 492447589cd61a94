// A task in CMS's `italy_yaml` format.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include "export/browser.hpp"
#include "export/package.hpp"
#include "export/shared_sources.hpp"
#include "languages/compiler_errors.hpp"
#include "languages/program.hpp"
#include "platform/system.hpp"

namespace plegma {
namespace {

/// CMS takes a checker as one executable file. It is static, as the judge may have other libraries.
/// A coach's own goes in with its scripts, as an archive behind one that unpacks it.
std::string executable_checker(const SourceFiles& files, const Runner& runner) {
  constexpr double kSeconds = 120;
  const bool is_archive = is_adapted(files);
  if (!is_archive && !runner.find_tool("g++")) throw Error(missing_tool("g++", "g++"));
  RunRequest request{
      .command = {Tool{"/bin/sh"},
                  {"-c", is_archive
                             ? "sh build -static -s && tar -c -f ../checker --sort=name --mtime=@0 "
                               "--owner=0 --group=0 --numeric-owner ."
                             : "g++ -O2 -std=c++17 -static -s checker.cpp -o ../checker"}},
      .limits = {kSeconds, kSeconds, 4 << 20, 1 << 30},
      .output_file = "../checker",
      .output_joins_errors = true};
  for (const auto& [name, text] : files) request.files.push_back({name, text});
  const RunResult run = runner.run(request);
  if (const std::optional<Text> error = compile_error_of(run, kSeconds);
      error || !run.open_output) {
    throw Error(say({"the checker could not be built for CMS:\n{0}",
                     "ο ελεγκτής δεν μπόρεσε να μεταγλωττιστεί για το CMS:\n{0}"},
                    error.value_or(Text())));
  }
  return std::string(is_archive ? embedded_text(adapter_files(), "cms_checker.sh") : "") +
         read_all(*run.open_output());
}

/// CMS names the tests 000, 001 and so on, and takes a group's as a pattern.
std::string group_line(const Batch& batch) {
  return fmt::format("- [{}, '^({:03})$']\n", batch.points, fmt::join(batch.tests, "|"));
}

}  // namespace

void fill_for_cms(Package& package, const Runner& runner) {
  // Without its checker, CMS would compare the outputs as text, and say nothing.
  if (kIsWindows) {
    throw Error(
        say({"CMS needs a checker that is built for Linux; export with Plegma for Linux, in WSL 2",
             "το CMS χρειάζεται ελεγκτή μεταγλωττισμένο για Linux· κάνε την εξαγωγή με το Plegma "
             "για Linux, στο WSL 2"}));
  }
  const Description& about = package.problem.description();
  const SourceFiles checker = package.programs.checker(Convention::cms);
  package.add("statement/statement.pdf", pdf_of(package.statement_page(Medium::page), runner));
  package.add("check/checker", executable_checker(checker, runner));
  package.add_all("check/", checker);
  if (const std::optional<SourceFile> solution = package.programs.solution())
    package.add("sol/" + solution->name, solution->text);

  std::vector<TestScoring> scorings;
  Batch samples{0, {}};
  package.for_each_test([&](const ExportedTest& test) {
    package.add(fmt::format("input/input{}.txt", scorings.size()), test.input);
    package.add(fmt::format("output/output{}.txt", scorings.size()), test.answer);
    if (test.is_sample) samples.tests.push_back(scorings.size());
    scorings.push_back(test.scoring);
  });
  std::string groups = samples.tests.empty() ? "" : group_line(samples);
  for (const Batch& batch : batches_of(about, scorings)) groups += group_line(batch);

  const Language language = statement_languages(package.problem).front();
  const IoFiles& files = about.files;
  package.add("task.yaml",
              fmt::format(R"(name: {}
title: {}
primary_language: {}
time_limit: {}
memory_limit: {}
infile: {}
outfile: {}
token_mode: disabled
n_input: {}
public_testcases: all
feedback_level: full
score_mode: max
score_precision: 2
score_type: GroupMin
score_type_parameters:
{})",
                          yaml_string(dmoj_code(about.id)), yaml_string(about.title.in(language)),
                          language == Language::greek ? "el" : "en", about.resources.seconds,
                          about.resources.memory_mb, yaml_string(files.input.value_or("")),
                          yaml_string(files.output.value_or("")), scorings.size(), groups));
}

}  // namespace plegma
