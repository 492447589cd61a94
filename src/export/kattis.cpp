// A Kattis problem package in the `legacy` format, the one whose groups problemtools scores. Only
// a multi-pass problem is in the draft of the next format, as problemtools runs it in no other.
#include <fmt/format.h>

#include "export/browser.hpp"
#include "export/graders.hpp"
#include "export/package.hpp"
#include "formats/contents.hpp"
#include "formats/interaction.hpp"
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
                              const std::vector<TestScoring>& scorings, bool has_scores) {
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
      "{2}\ninput_validator_flags: '{3}'\n{4}",
      is_shared ? "continue" : "break", about.subtasks[subtask - 1].points,
      is_shared ? "avg accept_if_any_accepted" : "min", subtask,
      has_scores ? fmt::format("output_validator_flags: '{}'\n", about.subtasks[subtask - 1].points)
                 : "");
}

void add_tex_statements(Package& package, const std::string& folder, const Runner& runner) {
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
    package.add_pictures(folder, statement);
    package.add(folder + (language == Language::greek ? "problem.el.tex" : "problem.en.tex"),
                as_latex(statement));
  }
}

/// The file that a program starts in must be called "main".
void add_included_files(Package& package) {
  for (const GraderUse& use : uses_of(package.problem.description().graders)) {
    if (use.takes_pipe_names || (use.language.toolchain.takes_units && !use.program.empty())) {
      package.note_lost_grader(use.grader, "Kattis");
      continue;
    }
    const std::string extension(split(use.language.toolchain.extensions, ' ').front());
    const std::string folder = fmt::format(
        "include/{}/", find_by(kKattisLanguages, &KattisLanguage::extension, extension)->code);
    for (const auto& [name, text] : use.grader.files)
      package.add(std::string(folder).append(name == use.entry ? "main" + extension : name), text);
    if (!use.main_class.empty() && use.main_class != "Main") {
      package.add(
          folder + "Main.java",
          fmt::format("public class Main {{\n  public static void main(String[] words) throws "
                      "Throwable {{\n    {}.main(words);\n  }}\n}}\n",
                      use.main_class));
    }
    if (use.program.empty()) continue;
    package.notes.push_back(say({"On Kattis, a student's {0} file must be named {1}.",
                                 "Στο Kattis, το αρχείο {0} του μαθητή πρέπει να λέγεται {1}."},
                                extension, printable(use.program)));
  }
}

/// Where the validator gives the scores, it is told each group's points.
void add_data(Package& package, bool has_scores) {
  const Description& about = package.problem.description();
  const std::string full_range = fmt::format("range: 0 {}\n", about.max_score());
  package.add("data/testdata.yaml",
              "on_reject: continue\ngrader_flags: ignore_sample\n" + full_range);
  package.add(
      "data/sample/testdata.yaml",
      std::string("on_reject: continue\naccept_score: 0\nrange: 0 0\ngrader_flags: first_error\n") +
          (has_scores ? "output_validator_flags: '0'\n" : ""));
  for (std::size_t index = 0; index < about.sample_dialogues.size(); ++index) {
    package.add(fmt::format("data/sample/{}.interaction", index + 1),
                about.sample_dialogues[index]);
  }
  package.add(
      "data/secret/testdata.yaml",
      "on_reject: continue\ngrader_flags: first_error accept_if_any_accepted\n" + full_range);
  std::vector<TestScoring> scorings;
  package.for_each_test([&](const ExportedTest& test) {
    scorings.push_back(test.scoring);
    std::vector<std::string> places;
    if (test.is_sample && about.sample_dialogues.empty()) places.emplace_back("data/sample/");
    if (test.scoring.shares_in > 0) places.push_back(group_of(test.scoring.shares_in));
    for (const int subtask : test.scoring.needed_by) places.push_back(group_of(subtask));
    if (places.empty()) return;
    const std::string home = places.front() + test.name;
    package.add(home + ".in", test.input);
    package.add(home + ".ans", test.answer);
    // A link tells the judge that it may reuse the result, which another group's points would
    // spoil.
    for (std::size_t index = 1; index < places.size(); ++index) {
      for (const auto& [suffix, bytes] : {std::pair{".in", &test.input}, {".ans", &test.answer}}) {
        const std::string path = places[index] + test.name + suffix;
        has_scores ? package.add(path, *bytes) : package.link(path, home + suffix);
      }
    }
  });
  for (int subtask = 1; subtask <= std::ssize(about.subtasks); ++subtask) {
    package.add(group_of(subtask) + "testdata.yaml",
                settings_of_group(about, subtask, scorings, has_scores));
  }
}

std::string settings_of(const Package& package, bool has_scores) {
  const Description& about = package.problem.description();
  const std::string origin = about.origin.in(Language::english);
  const std::string names =
      fmt::format("name: {}\nuuid: {}\n{}", yaml_string(about.title.in(Language::english)),
                  uuid_of(package), origin.empty() ? "" : "source: " + yaml_string(origin) + "\n");
  const std::string sizes = fmt::format("  memory: {}\n  output: {}\n", about.resources.memory_mb,
                                        about.resources.output_mb);
  if (about.most_passes > 1) {
    return fmt::format(
        "problem_format_version: 2023-07-draft\n{}type: [scoring, multi-pass{}]\n"
        "limits:\n  time_limit: {}\n  validation_passes: {}\n{}",
        names, about.is_interactive ? ", interactive" : "", about.resources.seconds,
        about.most_passes, sizes);
  }
  return fmt::format(R"(problem_format_version: legacy
{}type: scoring
validation: custom{}{}
grading:
  show_test_data_groups: true
limits:
  # The time limit is this many times that of the slowest accepted submission.
  time_multiplier: 8
{})",
                     names, about.is_interactive ? " interactive" : "", has_scores ? " score" : "",
                     sizes);
}

}  // namespace

void fill_for_kattis(Package& package, const Runner& runner) {
  const Description& about = package.problem.description();
  const bool is_legacy = about.most_passes == 1;
  const bool has_scores = package.programs.gives_partial_points();
  package.add("problem.yaml", settings_of(package, has_scores));
  // Not part of the format, but Plegma and DOMjudge read it.
  if (is_legacy) package.add(".timelimit", fmt::format("{}\n", about.resources.seconds));
  add_tex_statements(package, is_legacy ? "problem_statement/" : "statement/", runner);
  const SourceFiles checker = package.output_validator();
  package.add_all(fmt::format("output_validator{}/{}", is_legacy ? "s" : "",
                              is_adapted(checker) ? "checker/" : ""),
                  checker);
  add_included_files(package);
  package.add_all("input_validators/", package.programs.validators());
  package.add_all("submissions/", package.programs.submissions(Scoring::partial));
  for (const Part part : {Part::statement, Part::solution, Part::validator}) package.expect(part);
  add_data(package, has_scores);
}

}  // namespace plegma
