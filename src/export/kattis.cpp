// A Kattis problem package in the `legacy` format, the one whose groups problemtools scores.
#include <fmt/format.h>

#include "export/browser.hpp"
#include "export/package.hpp"
#include "formats/contents.hpp"
#include "statement/markup.hpp"
#include "statement/pictures.hpp"
#include "util/hash.hpp"
#include "util/lookup.hpp"
#include "util/strings.hpp"

namespace plegma {
namespace {

/// Made from the problem and the style, so that every export of them has the same one.
std::string uuid_of(const Package& package) {
  const std::string name =
      fmt::format("plegma/{}/{}", package.problem.description().id, package.style);
  const std::string hex = hex_hash(name + "/high") + hex_hash(name + "/low");
  return fmt::format("{}-{}-8{}-a{}-{}", hex.substr(0, 8), hex.substr(8, 4), hex.substr(13, 3),
                     hex.substr(17, 3), hex.substr(20));
}

std::string group_of(std::size_t subtask) {
  return fmt::format("data/secret/group{}/", subtask);
}

std::string settings_of_group(const Description& about, int subtask,
                              const std::vector<TestScoring>& scorings) {
  const bool is_shared = find_by(scorings, &TestScoring::shares_in, subtask) != nullptr;
  if (is_shared && any_in(scorings, [&](const TestScoring& each) {
        return count_in(each.needed_by, subtask) > 0;
      })) {
    throw Error(
        unsupported(say({"in a legacy package, a group of summed tests that requires another",
                         "σε πακέτο legacy, ομάδα με άθροισμα βαθμών που απαιτεί άλλη ομάδα"})));
  }
  return fmt::format(
      "on_reject: {0}\naccept_score: {1}\nrange: 0 {1}\ngrader_flags: "
      "{2}\ninput_validator_flags: '{3}'\n",
      is_shared ? "continue" : "break", about.subtasks[subtask - 1].points,
      is_shared ? "avg accept_if_any_accepted" : "min", subtask);
}

void add_tex_statements(Package& package, const Runner& runner) {
  std::map<std::string, std::shared_ptr<const Picture>> converted;
  for (const Language language : statement_languages(package.problem)) {
    Nodes statement = statement_of(package.problem, package.style, language, Medium::problemtools);
    for_each_picture(statement, [&](Node& node) {
      // LaTeX takes no other kinds.
      if (!node.picture || is_listed(node.picture->media_type, "image/png image/jpeg")) return;
      std::shared_ptr<const Picture>& png = converted[node.picture->name];
      if (!png) png = std::make_shared<const Picture>(png_of(*node.picture, runner));
      node.picture = png;
    });
    package.add_pictures("problem_statement/", statement);
    package.add(language == Language::greek ? "problem_statement/problem.el.tex"
                                            : "problem_statement/problem.en.tex",
                as_latex(statement));
  }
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
  std::vector<TestScoring> scorings;
  package.for_each_test([&](const ExportedTest& test) {
    scorings.push_back(test.scoring);
    std::vector<std::string> places;
    if (test.is_sample) places.emplace_back("data/sample/");
    if (test.scoring.shares_in > 0) places.push_back(group_of(test.scoring.shares_in));
    for (const int subtask : test.scoring.needed_by) places.push_back(group_of(subtask));
    if (places.empty()) return;
    const std::string home = places.front() + test.name;
    package.add(home + ".in", test.input);
    package.add(home + ".ans", test.answer);
    // A link tells the judge that it may reuse the result.
    for (std::size_t index = 1; index < places.size(); ++index) {
      for (const char* suffix : {".in", ".ans"})
        package.link(places[index] + test.name + suffix, home + suffix);
    }
  });
  for (int subtask = 1; subtask <= std::ssize(about.subtasks); ++subtask)
    package.add(group_of(subtask) + "testdata.yaml", settings_of_group(about, subtask, scorings));
}

}  // namespace

void fill_for_kattis(Package& package, const Runner& runner) {
  if (package.programs.gives_partial_points()) {
    throw Error(unsupported(
        say({"a checker that gives partial points, in a Kattis package; DMOJ and CMS can take it",
             "ελεγκτής που δίνει μερικούς βαθμούς, σε πακέτο Kattis· το DMOJ και το CMS τον "
             "δέχονται"})));
  }
  const Description& about = package.problem.description();
  package.add("problem.yaml",
              fmt::format(R"(problem_format_version: legacy
name: {}
uuid: {}
{}type: scoring
validation: custom
grading:
  show_test_data_groups: true
limits:
  # The time limit is this many times that of the slowest accepted submission.
  time_multiplier: 8
  memory: {}
  output: {}
)",
                          yaml_string(about.title.in(Language::english)), uuid_of(package),
                          about.origin.empty()
                              ? ""
                              : "source: " + yaml_string(about.origin.in(Language::english)) + "\n",
                          about.resources.memory_mb, about.resources.output_mb));
  // Not part of the format, but Plegma and DOMjudge read it.
  package.add(".timelimit", fmt::format("{}\n", about.resources.seconds));
  add_tex_statements(package, runner);
  const SourceFiles checker = package.programs.checker(Convention::kattis);
  package.add_all(is_adapted(checker) ? "output_validators/checker/" : "output_validators/",
                  checker);
  package.add_all("input_validators/", package.programs.validators());
  package.add_all("submissions/", package.programs.submissions(Scoring::partial));
  for (const Part part : {Part::statement, Part::solution, Part::validator}) package.expect(part);
  add_data(package);
}

}  // namespace plegma
