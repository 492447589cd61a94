// What DOMjudge's importer reads. It has no subtasks, and follows no links.
#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "documents/markup.hpp"
#include "documents/statement.hpp"
#include "export/bundle.hpp"
#include "export/package.hpp"

namespace plegma {
namespace {

/// A string in JSON is one in YAML too.
std::string yaml_string(const Text& text) {
  return nlohmann::json(text.in(Language::english)).dump();
}

/// DOMjudge has room for one statement, so the English follows the Greek.
std::string statement_page(const Package& package) {
  const Language first = has_greek_statement(package.problem) ? Language::greek : Language::english;
  std::vector<Nodes> statements{
      statement_of(package.problem, package.style, first, Medium::domjudge)};
  if (first == Language::greek) {
    statements.push_back(
        statement_of(package.problem, package.style, Language::english, Medium::domjudge));
  }
  return as_handout(statements, package.problem.description().title, first);
}

}  // namespace

void fill_for_domjudge(Package& package) {
  const Description& about = package.problem.description();
  package.add(
      "problem.yaml",
      fmt::format("name: {}\nsource: {}\nvalidation: custom\nlimits:\n  memory: {}\n  output: {}\n",
                  yaml_string(about.title), yaml_string(about.origin), about.resources.memory_mb,
                  about.resources.output_mb));
  // Up to version 9.0 it takes no time limit from problem.yaml.
  package.add("domjudge-problem.ini", fmt::format("timelimit={}\n", about.resources.seconds));
  package.add("problem.html", statement_page(package));
  package.add("output_validators/checker/checker.cpp",
              bundle_checker(package.problem, "kattis_checker_main"));
  add_submissions(package, Scoring::pass_or_fail);
  package.for_each_test([&](const ExportedTest& test) {
    const std::string path = (test.is_sample ? "data/sample/" : "data/secret/") + test.name;
    package.add(path + ".in", test.input);
    package.add(path + ".ans", test.answer);
  });
}

}  // namespace plegma
