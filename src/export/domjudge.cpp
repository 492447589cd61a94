// What DOMjudge's importer reads. It has no subtasks, and follows no links.
#include <fmt/format.h>

#include "export/package.hpp"

namespace plegma {

void fill_for_domjudge(Package& package) {
  const Description& about = package.problem.description();
  package.add(
      "problem.yaml",
      fmt::format("name: {}\nsource: {}\nvalidation: custom\nlimits:\n  memory: {}\n  output: {}\n",
                  yaml_string(about.title.in(Language::english)),
                  yaml_string(about.origin.in(Language::english)), about.resources.memory_mb,
                  about.resources.output_mb));
  // Up to version 9.0 it takes no time limit from problem.yaml.
  package.add("domjudge-problem.ini", fmt::format("timelimit={}\n", about.resources.seconds));
  package.add("problem.html", package.statement_page(Medium::domjudge));
  package.add_all("output_validators/checker/", package.kit.checker(Convention::kattis));
  package.add_all("submissions/", package.kit.submissions(Scoring::pass_or_fail));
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
