// What DOMjudge's importer reads. It has no subtasks, and follows no links.
#include <fmt/format.h>

#include "export/package.hpp"
#include "util/strings.hpp"

namespace plegma {

namespace {

/// The importer keeps only the last part of each path, so `build` first puts the folders back.
SourceFiles in_one_folder(SourceFiles files) {
  std::string moves;
  for (std::size_t index = 0; index < files.size(); ++index) {
    const Path path = files[index].name;
    if (!path.has_parent_path()) continue;
    files[index].name = fmt::format("part{}-{}.txt", index + 1, dmoj_code(path.filename().text()));
    moves += fmt::format("mkdir -p{} && cp {}{} || exit 1\n", shell_words({path.parent_path()}),
                         files[index].name, shell_words({path}));
  }
  for (auto& [name, text] : files) {
    if (name == "build") text.insert(text.find('\n') + 1, moves);  // it is run in its own folder
    // There are no points here, so an output that is partly right is wrong.
    if (name == "run") text = replaced(text, "if_partly_right=3", "if_partly_right=43");
  }
  return files;
}

}  // namespace

void fill_for_domjudge(Package& package) {
  const Description& about = package.problem.description();
  package.refuse_graders("DOMjudge");
  const bool has_passes = about.most_passes > 1;
  package.add(
      "problem.yaml",
      fmt::format(
          "name: {}\nsource: {}\nvalidation: custom{}{}\nlimits:\n  memory: {}\n  output: {}\n{}",
          yaml_string(about.title.in(Language::english)),
          yaml_string(about.origin.in(Language::english)),
          about.is_interactive ? " interactive" : "", has_passes ? " multi-pass" : "",
          about.resources.memory_mb, about.resources.output_mb,
          has_passes ? fmt::format("  validation_passes: {}\n", about.most_passes) : ""));
  // Up to version 9.0 it takes no time limit from problem.yaml.
  package.add("domjudge-problem.ini", fmt::format("timelimit={}\n", about.resources.seconds));
  package.add("problem.html", package.statement_page(Medium::domjudge));
  package.add_all("output_validators/checker/", in_one_folder(package.output_validator()));
  package.note_lost_partial_points("DOMjudge");
  package.add_all("submissions/", package.programs.submissions(Scoring::pass_or_fail));
  package.expect(Part::statement);
  package.notes.push_back(
      say({"DOMjudge gives no points for subtasks: a program must pass every test.",
           "Το DOMjudge δεν βαθμολογεί υποπροβλήματα: ένα πρόγραμμα πρέπει να περάσει "
           "όλα τα αρχεία ελέγχου."}));
  package.for_each_test([&](const ExportedTest& test) {
    const std::string path = (test.is_sample ? "data/sample/" : "data/secret/") + test.name;
    package.add(path + ".in", test.input);
    package.add(path + ".ans", test.answer);
  });
}

}  // namespace plegma
