// A task in CMS's `italy_yaml` format.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include "export/browser.hpp"
#include "export/graders.hpp"
#include "export/package.hpp"
#include "export/shared_sources.hpp"
#include "formats/contents.hpp"
#include "languages/compiler_errors.hpp"
#include "languages/program.hpp"
#include "platform/system.hpp"
#include "util/lookup.hpp"
#include "util/strings.hpp"

namespace plegma {
namespace {

constexpr std::string_view kBuildStatic = "sh build -static -s";
constexpr std::string_view kArchive =
    "tar -c -f ../checker --sort=name --mtime=@0 --owner=0 --group=0 --numeric-owner .";

/// What a shell script makes of these files, as ../checker.
std::string built_by(const std::string& script, const SourceFiles& files, const Runner& runner) {
  constexpr double kSeconds = 120;
  RunRequest request{.command = {Tool{"/bin/sh"}, {"-c", script}},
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
  return read_all(*run.open_output());
}

/// CMS takes a checker as one executable file. It is static, as the judge may have other libraries.
/// A coach's own goes in with its scripts, as an archive behind one that unpacks it.
std::string executable_checker(const SourceFiles& files, const Runner& runner) {
  if (is_adapted(files)) {
    return std::string(embedded_text(adapter_files(), "cms_checker.sh")) +
           built_by(fmt::format("{} && {}", kBuildStatic, kArchive), files, runner);
  }
  if (!runner.find_tool("g++")) throw Error(missing_tool("g++", "g++"));
  return built_by("g++ -O2 -std=c++17 -static -s checker.cpp -o ../checker", files, runner);
}

/// The same for an interactor. A manager is given no answer, so those go into the archive, each
/// under its input's checksum. `answers` has the two as answers/N and answers/N.in.
void add_manager(Package& package, const SourceFiles& answers, const Runner& runner) {
  SourceFiles files = package.programs.interactor();
  package.add_all("check/", files);
  if (package.programs.has_native_manager()) {
    return package.add(
        "check/manager",
        built_by(fmt::format("{} && mv source/program ../checker", kBuildStatic), files, runner));
  }
  constexpr std::string_view kNameAnswers =
      R"sh(for each in answers/*.in; do [ ! -f "$each" ] || {
  mv "${each%.in}" "answers/$(cksum <"$each" | tr ' ' -)" && rm "$each"; }; done)sh";
  files.insert(files.end(), answers.begin(), answers.end());
  const bool talks = package.problem.description().is_interactive;
  package.add("check/manager",
              replaced(std::string(embedded_text(adapter_files(), "cms_manager.sh")),
                       "=INTERACTIVE", talks ? "=true" : "=false") +
                  built_by(fmt::format("{} && {} && {}", kBuildStatic, kNameAnswers, kArchive),
                           files, runner));
  package.notes.push_back(
      say({"The manager starts other programs, which CMS permits only in a contest that allows a "
           "language with threads, such as Java. Keep one among the contest's languages.",
           "Ο manager ξεκινά άλλα προγράμματα, κάτι που το CMS επιτρέπει μόνο σε διαγωνισμό που "
           "δέχεται γλώσσα με νήματα, όπως η Java. Κράτησε μία στις γλώσσες του διαγωνισμού."}));
}

/// CMS starts a program in the file or the class of this name, and names a student's file for the
/// task. Returns whether the grader takes the names of pipes.
bool add_graders(Package& package, const std::string& stem) {
  const Description& about = package.problem.description();
  bool takes_names = false;
  for (const GraderUse& use : uses_of(about.graders)) {
    const std::string extension(split(use.language.toolchain.extensions, ' ').front());
    const bool suits =
        use.language.traits.uses_c_library
            ? use.program.empty()
            : use.main_class == stem || use.program == dmoj_code(about.id) + extension;
    if (!suits || use.source.empty()) {
      package.note_lost_grader(use.grader, "CMS");
      continue;
    }
    for (const auto& [name, text] : use.grader.files)
      package.add("sol/" + (name == use.source ? stem + extension : name), text);
    takes_names = takes_names || use.takes_pipe_names;
  }
  return takes_names;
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
  const bool has_manager = package.problem.referee() != nullptr;
  // It starts every pass's program at once, and fails a test if one of them is not needed.
  if (about.most_passes > 2) {
    throw Error(
        unsupported(say({"more than two passes, in CMS", "πάνω από δύο περάσματα, στο CMS"})));
  }
  package.add("statement/statement.pdf", pdf_of(package.statement_page(Medium::page), runner));
  if (!has_manager) {
    const SourceFiles checker = package.programs.checker(Convention::cms);
    package.add("check/checker", executable_checker(checker, runner));
    package.add_all("check/", checker);
  }
  const bool takes_names = add_graders(package, has_manager ? "stub" : "grader");
  // With a manager, the importer needs that folder to be there.
  const SourceFile solution = package.programs.solution().value_or(SourceFile{"README.txt", ""});
  if (has_manager || !solution.text.empty()) package.add("sol/" + solution.name, solution.text);

  std::vector<TestScoring> scorings;
  Batch samples{0, {}};
  SourceFiles answers;
  package.for_each_test([&](const ExportedTest& test) {
    package.add(fmt::format("input/input{}.txt", scorings.size()), test.input);
    package.add(fmt::format("output/output{}.txt", scorings.size()), test.answer);
    if (const std::string name = "answers/" + test.name; has_manager && !test.answer.empty())
      answers.insert(answers.end(), {{name, test.answer}, {name + ".in", test.input}});
    if (test.is_sample) samples.tests.push_back(scorings.size());
    scorings.push_back(test.scoring);
  });
  std::string groups = samples.tests.empty() ? "" : group_line(samples);
  for (const Batch& batch : batches_of(about, scorings)) groups += group_line(batch);

  if (has_manager) {
    add_manager(package, answers, runner);
    groups += fmt::format("num_processes: {}\nuser_io: {}\n", about.most_passes,
                          takes_names ? "fifo_io" : "std_io");
  }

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
