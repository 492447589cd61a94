#include "formats/subtasks.hpp"

#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "formats/names.hpp"
#include "util/glob.hpp"
#include "util/lookup.hpp"
#include "util/strings.hpp"

namespace plegma {
namespace {

constexpr std::size_t kMostSubtasks = 100;

std::string pattern_in(const Yaml& item) {
  constexpr std::size_t kLongest = 300;
  std::string pattern = Path(replaced(composed(item.text()), "\\", "/")).lexically_normal();
  if (pattern.ends_with('/')) pattern.pop_back();
  if (pattern.size() > kLongest)
    item.fail(say({"the pattern is too long", "το μοτίβο είναι υπερβολικά μακρύ"}));
  return pattern;
}

/// "small" for "tests/small/*", to stand for a subtask that has no description.
std::string short_form(std::string pattern) {
  while (pattern.ends_with("/*") || pattern.ends_with("/**") || pattern.ends_with("/*.in"))
    pattern.erase(pattern.rfind('/'));
  return Path(pattern).filename().text();
}

class SubtaskReader {
 public:
  SubtaskReader(const Contents& contents, Layout& layout)
      : contents_(contents), layout_(layout), is_placed_(layout.tests.size()) {
    for (FolderTest& test : layout.tests) {
      test.scoring = {};
      const std::string input = composed(test.input);
      names_.push_back({input, input.substr(0, input.rfind('.')), test.name});
    }
    layout.description.subtasks.clear();
    layout.validations.clear();
  }

  void read(const Yaml& subtasks) {
    if (subtasks.items().size() > kMostSubtasks) {
      subtasks.fail(
          say({"there may be at most {0} subtasks", "τα υποπροβλήματα μπορούν να είναι έως {0}"},
              kMostSubtasks));
    }
    for (const Yaml& subtask : subtasks.items()) add(subtask);
    if (layout_.description.subtasks.empty())
      subtasks.fail(say({"no subtask has any points", "κανένα υποπρόβλημα δεν έχει βαθμούς"}));
    std::vector<std::string> lost;
    for (std::size_t index = 0; index < is_placed_.size(); ++index) {
      const FolderTest& test = layout_.tests[index];
      if (!is_placed_[index] && !test.is_sample) lost.push_back(test.input);
    }
    if (lost.empty()) return;
    throw Error(say({"{0}: these tests are in no subtask: {1}",
                     "{0}: αυτά τα αρχεία ελέγχου δεν ανήκουν σε κανένα υποπρόβλημα: {1}"},
                    contents_.shown("problem.yaml"), list_of_names(lost, 10)));
  }

 private:
  void add(const Yaml& subtask) {
    if (subtask.is_map()) subtask.allow_only("points tests description");
    if (!subtask.is_map() || !subtask["points"] || subtask["tests"].items().empty()) {
      subtask.fail(say({"expected a subtask such as {0}", "αναμενόταν υποπρόβλημα όπως {0}"},
                       "- {points: 30, tests: [tests/small/*]}"));
    }
    // One that is worth nothing, as that of the samples often is, only accounts for its tests.
    const double points = subtask["points"].number(0, 1e6).value_or(0);
    const int number = points > 0 ? static_cast<int>(layout_.description.subtasks.size()) + 1 : 0;
    std::vector<std::string> groups;
    for (const Yaml& item : subtask["tests"].items()) {
      groups.push_back(short_form(pattern_in(item)));
      if (!place_tests(pattern_in(item), number)) {
        item.fail(say({"no test matches {0}", "κανένα αρχείο ελέγχου δεν ταιριάζει με το {0}"},
                      abridged(item.text(), 100)));
      }
    }
    if (number == 0) return;
    const Text description = one_line_in_each_language(subtask["description"]);
    layout_.description.subtasks.push_back(
        {points, description.empty()
                     ? say({"tests: {0}", "αρχεία ελέγχου: {0}"}, list_of_names(groups, 4))
                     : description});
    layout_.validations.push_back({{{std::to_string(number)}}, {number}});
  }

  bool place_tests(const std::string& pattern, int subtask) {
    bool has_match = false;
    for (std::size_t index = 0; index < names_.size(); ++index) {
      if (!any_in(names_[index],
                  [&](const std::string& name) { return matches_glob(pattern, name); }))
        continue;
      has_match = true;
      is_placed_[index] = true;
      FolderTest& test = layout_.tests[index];
      if (subtask == 0 || count_in(test.scoring.needed_by, subtask) > 0) continue;
      test.scoring.needed_by.push_back(subtask);
      test.validations.insert(subtask - 1);
    }
    return has_match;
  }

  const Contents& contents_;
  Layout& layout_;
  std::vector<std::array<std::string, 3>> names_;  // by which a pattern may know each test
  std::vector<bool> is_placed_;
};

/// From 0 for the small tests to 2 for the large. Nothing if it is no name for a subtask.
std::optional<int> rank_of_folder(const std::string& name, std::size_t tests) {
  if (has_word(name, "small easy tiny μικρα ευκολα")) return 0;
  if (has_word(name, "large big hard full huge μεγαλα δυσκολα")) return 2;
  const std::vector<NameWord> words = words_in_name(name);
  // With one test in each, numbered folders are only the tests themselves.
  const bool is_numbered = !words.empty() && words.back().is_number() && tests > 1;
  if (is_numbered || has_word(name, "medium μεσαια subtask sub st group batch υποπροβλημα ομαδα"))
    return 1;
  return std::nullopt;
}

void suggest_subtasks(const Contents& contents, Layout& layout) {
  std::vector<std::string> folders;  // in the order of their tests
  std::map<std::string, std::size_t> sizes;
  for (const FolderTest& test : layout.tests) {
    const std::string folder = Path(test.input).parent_path();
    if (!test.is_sample && ++sizes[folder] == 1) folders.push_back(folder);
  }
  const auto rank = [&](const std::string& folder) {
    const std::vector<std::string> parts = Path(folder).parts();
    const bool is_of_inputs =
        parts.size() > 1 && is_listed(folded(parts.back()), "in input inputs");
    return rank_of_folder(is_of_inputs ? parts[parts.size() - 2] : Path(folder).filename().text(),
                          sizes[folder]);
  };
  if (folders.size() < 2 || folders.size() > kMostSubtasks ||
      !std::all_of(folders.begin(), folders.end(), rank))
    return;
  std::stable_sort(folders.begin(), folders.end(),
                   [&](const auto& left, const auto& right) { return rank(left) < rank(right); });
  std::string lines = "subtasks:";
  std::size_t left = 100;
  for (std::size_t index = 0; index < folders.size(); ++index) {
    const std::size_t points = left / (folders.size() - index);
    left -= points;
    lines += fmt::format("\n  - {{points: {}, tests: [{}]}}", points,
                         nlohmann::json(printable(folders[index]) + "/*").dump());
  }
  layout.notes.push_back(say({"The tests share the points equally. To make each of their folders a "
                              "subtask, add to {0}:\n{1}",
                              "Τα αρχεία ελέγχου μοιράζονται ίσα τους βαθμούς. Για να γίνει κάθε "
                              "φάκελός τους υποπρόβλημα, πρόσθεσε στο {0}:\n{1}"},
                             contents.shown("problem.yaml"), lines));
}

}  // namespace

void read_subtasks(const Contents& contents, Layout& layout) {
  const Yaml subtasks = contents.settings()["subtasks"];
  if (!subtasks) return suggest_subtasks(contents, layout);
  if (!subtasks.items().empty()) SubtaskReader(contents, layout).read(subtasks);
}

}  // namespace plegma
