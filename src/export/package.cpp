#include "export/package.hpp"

#include <fmt/format.h>

#include "formats/contents.hpp"
#include "model/in_memory.hpp"
#include "statement/markup.hpp"
#include "statement/pictures.hpp"
#include "util/hash.hpp"
#include "util/lookup.hpp"
#include "util/strings.hpp"
#include "util/unicode.hpp"

namespace plegma {
namespace {

/// Only what every judge takes in a file's name, and what needs no quotes in YAML.
std::string portable_name(std::string_view name) {
  constexpr std::size_t kLongest = 60;
  std::string portable;
  for (const char byte : name.substr(name.size() - std::min(name.size(), kLongest))) {
    if (is_latin_letter(byte) || is_digit(byte)) {
      portable += byte;
    } else if (!portable.empty() && portable.back() != '-') {
      portable += '-';
    }
  }
  if (portable.ends_with('-')) portable.pop_back();
  return portable.empty() ? "test" : portable;
}

}  // namespace

void Package::add(const std::string& path, std::string_view bytes) {
  tree_.write(path, bytes);
  hashes_[path] = stable_hash(bytes);
}

void Package::add_all(const std::string& folder, const SourceFiles& files) {
  for (const auto& [name, text] : files) add(folder + name, text);
}

std::set<std::string> Package::add_pictures(const std::string& folder, Nodes& statement) {
  std::set<std::string> names;
  for_each_picture(statement, [&](const Node& node) {
    if (!node.picture) return;
    names.insert(node.picture->name);
    if (!hashes_.contains(folder + node.picture->name))
      add(folder + node.picture->name, node.picture->bytes);
  });
  return names;
}

std::string Package::statement_page(Medium medium) const {
  const std::vector<Language> languages = statement_languages(problem);
  std::vector<Nodes> statements;
  statements.reserve(languages.size());
  for (const Language language : languages)
    statements.push_back(statement_of(problem, style, language, medium));
  return as_handout(statements, problem.description().title, languages.front());
}

void Package::expect(Part part) {
  if (const std::optional<Text> lack = problem.lack_of(part)) {
    notes.push_back(
        say({"The judge will miss a part: {0}.", "Από τον κριτή θα λείπει κάτι: {0}."}, *lack));
  }
}

void Package::note_lost_partial_points(std::string_view judge) {
  if (!programs.gives_partial_points()) return;
  notes.push_back(say(
      {"The problem gives partial points, and {0} has none: there, a partly right output is wrong.",
       "Το πρόβλημα δίνει μερικούς βαθμούς, που το {0} δεν έχει: εκεί μια εν μέρει σωστή έξοδος "
       "είναι λάθος."},
      judge));
}

void Package::refuse_graders(std::string_view judge) const {
  if (problem.description().graders.empty()) return;
  throw Error(unsupported(say({"a grader, in {0}; Kattis, DMOJ and CMS can take it",
                               "grader στο {0}· το Kattis, το DMOJ και το CMS τον δέχονται"},
                              judge)));
}

void Package::note_lost_grader(const GraderFiles& grader, std::string_view judge) {
  notes.push_back(
      say({"{0} cannot use the grader for {1} files as it is, so it is left out. Do not "
           "allow that language there.",
           "Το {0} δεν μπορεί να χρησιμοποιήσει ως έχει τον grader για αρχεία {1}, οπότε "
           "παραλείπεται. Μην επιτρέψεις εκεί αυτή τη γλώσσα."},
          judge, printable(grader.extension)));
}

void Package::link(const std::string& path, const std::string& original) {
  tree_.link(path, original);
  hashes_[path] = hashes_.at(original);
}

void Package::for_each_test(const std::function<void(const ExportedTest&)>& visit) {
  const std::vector<TestCase> tests = problem.tests(style);
  const std::size_t digits = std::max<std::size_t>(2, std::to_string(tests.size()).size());
  for (std::size_t index = 0; index < tests.size(); ++index) {
    progress_(index, tests.size());
    const TestCase& test = tests[index];
    const std::string input = test.make_input();
    if (const std::optional<Text> doubt = doubt_about(problem, test.name, input))
      notes.push_back(*doubt);
    if (test.stored && !test.stored->scoring.gates.empty() && programs.gives_partial_points()) {
      throw Error(unsupported(say(
          {"an export of partial points in tests that others depend on, as with `on_reject: break`",
           "εξαγωγή μερικών βαθμών σε ελέγχους από τους οποίους εξαρτώνται άλλοι, όπως με "
           "`on_reject: break`"})));
    }
    // A judge would show a sample's real files, so one that has others for showing stays hidden.
    visit({fmt::format("{:0{}}-{}", index + 1, digits, portable_name(test.name)),
           test.is_sample && !test.has_secret_files, scoring_of(problem, test, input), input,
           test.stored ? test.stored->answer() : answer_to(problem, input, style)});
  }
}

void Package::finish() {
  std::set<std::string> paths{std::string(kHashesName)};
  for (const auto& [path, hash] : hashes_) paths.insert(path);
  tree_.write(std::string(kHashesName), format_hashes(hashes_));
  tree_.write(std::string(kRecordName), format_record(paths));
}

std::vector<Batch> batches_of(const Description& about, const std::vector<TestScoring>& scorings) {
  std::vector<Batch> batches;
  for (int subtask = 1; subtask <= std::ssize(about.subtasks); ++subtask) {
    Batch whole{about.subtasks[subtask - 1].points, {}};
    std::vector<std::size_t> sharing;
    for (std::size_t test = 0; test < scorings.size(); ++test) {
      if (count_in(scorings[test].needed_by, subtask) > 0) whole.tests.push_back(test);
      if (scorings[test].shares_in == subtask) sharing.push_back(test);
    }
    if (sharing.empty()) batches.push_back(whole);
    for (const std::size_t test : sharing) {
      batches.push_back({whole.points / static_cast<double>(sharing.size()), whole.tests});
      batches.back().tests.push_back(test);
    }
  }
  return batches;
}

std::string settings_for_plegma(const Description& about) {
  std::string text = fmt::format("# Only Plegma reads this file.\nname: {}\nlimits:\n",
                                 yaml_string(about.title.in(Language::english)));
  if (!about.assumed.time_limit) text += fmt::format("  time_limit: {}\n", about.resources.seconds);
  if (!about.assumed.memory_limit) text += fmt::format("  memory: {}\n", about.resources.memory_mb);
  return text + fmt::format("  output: {}\n", about.resources.output_mb);
}

std::string shell_words(const std::vector<std::string>& words) {
  std::string line;
  for (const std::string& word : words) line += " '" + replaced(word, "'", R"('\'')") + "'";
  return line;
}

std::string markdown_words(const Text& text, Language language) {
  std::string words = as_dmoj_markdown({with_words(Node::Kind::paragraph, text.in(language))});
  if (words.ends_with('\n')) words.pop_back();
  return words;
}

}  // namespace plegma
