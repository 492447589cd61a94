#include "formats/subtasks.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "formats/input_settings.hpp"
#include "formats/names.hpp"
#include "formats/test_groups.hpp"
#include "input_format/printing.hpp"
#include "input_format/reader.hpp"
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

std::string without_last_stars(std::string pattern) {
  while (pattern.ends_with("/*") || pattern.ends_with("/**") || pattern.ends_with("/*.in"))
    pattern.erase(pattern.rfind('/'));
  return pattern;
}

/// "small" for "tests/small/*", to stand for a subtask that has no description.
std::string short_form(const std::string& pattern) {
  return Path(without_last_stars(pattern)).filename().text();
}

/// "tests/small" for "tests/small/*". Nothing unless it takes every test of one folder of its own.
std::optional<std::string> folder_in(const std::string& pattern) {
  const std::string folder = without_last_stars(pattern);
  const bool is_plain = folder != pattern && !folder.empty() && folder.front() != '/' &&
                        folder.find_first_of("*?[{:") == std::string::npos &&
                        count_in(split(folder, '/'), "..") == 0;
  return is_plain ? std::optional(folder) : std::nullopt;
}

/// A validator on testlib learns its subtask only from `--group`, and passes over a bare number.
Arguments arguments_for_subtask(const Layout& layout, int subtask) {
  const std::string number = std::to_string(subtask);
  const std::string source =
      layout.validators.empty() ? "" : layout.validators.front().file.source.value_or("");
  if (contains_any(source, {"registerValidation"})) return {number, "--group", number};
  return {number};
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
    layout.subtask_homes.clear();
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
    place_by_constraints();
    std::vector<std::string> lost;
    for (std::size_t index = 0; index < is_placed_.size(); ++index) {
      const FolderTest& test = layout_.tests[index];
      if (!is_placed_[index] && !test.is_sample && !(test.is_own && layout_.inputs))
        lost.push_back(test.input);
    }
    if (lost.empty() || layout_.fault_in_subtasks) return;
    throw Error(say({"{0}: these tests are in no subtask: {1}",
                     "{0}: αυτά τα αρχεία ελέγχου δεν ανήκουν σε κανένα υποπρόβλημα: {1}"},
                    contents_.shown("problem.yaml"), list_of_names(lost, 10)));
  }

 private:
  void add(const Yaml& subtask) {
    if (subtask.is_map()) subtask.allow_only("points tests constraints description");
    const Yaml constraints = subtask.is_map() ? subtask["constraints"] : Yaml();
    if (!subtask.is_map() || !subtask["points"] ||
        (subtask["tests"].items().empty() && !constraints && !layout_.inputs)) {
      subtask.fail(say({"expected a subtask such as {0}", "αναμενόταν υποπρόβλημα όπως {0}"},
                       "- {points: 30, tests: [tests/small/*]}"));
    }
    // One that is worth nothing, as that of the samples often is, only accounts for its tests.
    const double points = subtask["points"].number(0, 1e6).value_or(0);
    const int number = points > 0 ? static_cast<int>(layout_.description.subtasks.size()) + 1 : 0;
    std::vector<std::string> groups;
    std::optional<std::string> folder;
    for (const Yaml& item : subtask["tests"].items()) {
      groups.push_back(short_form(pattern_in(item)));
      folder = folder_in(pattern_in(item));
      if (place_tests(pattern_in(item), number)) continue;
      note_fault(item, say({"no test matches {0}", "κανένα αρχείο ελέγχου δεν ταιριάζει με το {0}"},
                           abridged(item.text(), 100)));
    }
    if (number == 0) return;
    Text description = one_line_in_each_language(subtask["description"]);
    if (constraints || layout_.inputs)
      formats_.push_back(with_subtask_constraints(layout_, constraints));
    if (constraints || groups.empty()) {
      by_constraints_.emplace_back(number, subtask);
      folder = folder.value_or("tests");
      if (description.empty()) description = added_limits(formats_.back());
    }
    layout_.subtask_homes.push_back({folder, constraints || groups.empty()});
    layout_.description.subtasks.push_back(
        {points, description.empty()
                     ? say({"tests: {0}", "αρχεία ελέγχου: {0}"}, list_of_names(groups, 4))
                     : description});
    layout_.validations.push_back({{arguments_for_subtask(layout_, number)}, {number}});
  }

  /// The first is kept. It is no error yet, as `generate` may be about to make the tests.
  void note_fault(const Yaml& place, const Text& cause) {
    try {
      place.fail(cause);
    } catch (const Error& error) {
      if (!layout_.fault_in_subtasks) layout_.fault_in_subtasks = error.message();
    }
  }

  /// What a subtask's format says and the problem's does not.
  Text added_limits(input_format::Format format) const {
    const input_format::Format& whole = layout_.inputs->format;
    for (std::size_t id = 0; id < format.variables.size(); ++id) {
      std::erase_if(format.variables[id].comparisons, [&](const input_format::Comparison& each) {
        return find_by(whole.variables[id].comparisons, &input_format::Comparison::text,
                       each.text()) != nullptr;
      });
    }
    const std::vector<input_format::ConstraintLine> known = constraint_lines(whole);
    std::string text;
    for (const input_format::ConstraintLine& line : constraint_lines(format)) {
      if (find_by(known, &input_format::ConstraintLine::text, line.text) != nullptr) continue;
      text += text.empty() ? "" : ", ";
      text += line.is_comparison ? input_format::as_formula(line.text) : printable(line.text);
    }
    return text.empty() ? say({"no more limits", "χωρίς άλλους περιορισμούς"}) : to_text(text);
  }

  /// Each test is read at most once. A subtask with no constraints takes it unread.
  void place_by_constraints() {
    for (std::size_t index = 0; index < layout_.tests.size(); ++index) {
      const FolderTest& test = layout_.tests[index];
      if (test.is_sample || test.is_own) continue;
      std::optional<std::string> input;
      for (const auto& [number, subtask] : by_constraints_) {
        const bool has_limits = static_cast<bool>(subtask["constraints"]);
        if (has_limits && !input) input = read_test_file(contents_.folder(), layout_, test.input);
        if (!has_limits || !first_violation(formats_[number - 1], *input)) place(index, number);
      }
    }
    for (const auto& [number, subtask] : by_constraints_) {
      if (any_in(layout_.tests, [number = number](const FolderTest& test) {
            return count_in(test.scoring.needed_by, number) > 0;
          }))
        continue;
      note_fault(subtask, say({"this subtask has no tests; `plegma generate` can make them",
                               "αυτό το υποπρόβλημα δεν έχει αρχεία ελέγχου· μπορεί να τα φτιάξει "
                               "το `plegma generate`"}));
    }
    if (!layout_.inputs) return;
    input_format::Description description = *layout_.inputs;
    description.subtasks = std::move(formats_);
    layout_.inputs = std::make_shared<input_format::Description>(std::move(description));
  }

  void place(std::size_t index, int subtask) {
    is_placed_[index] = true;
    FolderTest& test = layout_.tests[index];
    std::vector<int>& subtasks = test.scoring.needed_by;
    if (subtask == 0 || count_in(subtasks, subtask) > 0) return;
    subtasks.insert(std::lower_bound(subtasks.begin(), subtasks.end(), subtask), subtask);
    test.validations.insert(subtask - 1);
  }

  bool place_tests(const std::string& pattern, int subtask) {
    bool has_match = false;
    for (std::size_t index = 0; index < names_.size(); ++index) {
      if (!any_in(names_[index],
                  [&](const std::string& name) { return matches_glob(pattern, name); }))
        continue;
      has_match = true;
      place(index, subtask);
    }
    return has_match;
  }

  const Contents& contents_;
  Layout& layout_;
  std::vector<std::array<std::string, 3>> names_;  // by which a pattern may know each test
  std::vector<bool> is_placed_;
  std::vector<input_format::Format> formats_;         // of each subtask, if the input is described
  std::vector<std::pair<int, Yaml>> by_constraints_;  // the subtasks that choose their tests so
};

/// Lines for problem.yaml, in which the groups share 100 points as evenly as whole numbers can.
std::string as_subtasks(const std::vector<Arguments>& groups) {
  std::string lines = "subtasks:";
  std::size_t left = 100;
  for (std::size_t index = 0; index < groups.size(); ++index) {
    const std::size_t points = left / (groups.size() - index);
    left -= points;
    Arguments quoted;
    for (const std::string& pattern : groups[index]) quoted.push_back(yaml_string(pattern));
    lines += fmt::format("\n  - {{points: {}, tests: [{}]}}", points, fmt::join(quoted, ", "));
  }
  return lines;
}

/// A contest's archive numbers its subtasks in the tests' names, and has no settings. A folder that
/// has them says itself how it is scored, so it only gets the suggestion.
void infer_subtasks(const Contents& contents, Layout& layout) {
  std::vector<Arguments> groups = groups_by_folder(layout);
  const bool is_by_name = groups.size() < 2;
  if (is_by_name) groups = groups_by_name(layout);
  if (groups.size() < 2 || groups.size() > kMostSubtasks) return;
  const std::string lines = as_subtasks(groups);
  const bool is_numbered = any_in(groups.front().front(), is_digit);
  if (is_by_name && is_numbered && !contents.has("problem.yaml") &&
      !any_in(layout.tests, [](const FolderTest& test) { return test.is_own; })) {
    SubtaskReader(contents, layout).read(Yaml(contents.shown("problem.yaml"), lines)["subtasks"]);
    layout.description.assumed.points = true;
    layout.notes.push_back(
        say({"The tests' names give {0} subtasks but no points, so those share 100 equally. To "
             "change that, put this in {1}, with the statement's points:\n{2}",
             "Τα ονόματα των αρχείων ελέγχου δίνουν {0} υποπροβλήματα αλλά όχι βαθμούς, οπότε "
             "μοιράζονται ίσα τους 100. Για να αλλάξει αυτό, βάλε το εξής στο {1}, με τους βαθμούς "
             "της εκφώνησης:\n{2}"},
            groups.size(), contents.shown("problem.yaml"), lines));
    return;
  }
  layout.notes.push_back(
      say({"The tests share the points equally, though their paths suggest subtasks. To score them "
           "so, add this to {0}, with the statement's points:\n{1}",
           "Τα αρχεία ελέγχου μοιράζονται ίσα τους βαθμούς, αν και οι διαδρομές τους δείχνουν "
           "υποπροβλήματα. Για να βαθμολογούνται έτσι, πρόσθεσε αυτό στο {0}, με τους βαθμούς της "
           "εκφώνησης:\n{1}"},
          contents.shown("problem.yaml"), lines));
}

}  // namespace

void read_subtasks(const Contents& contents, Layout& layout) {
  const Yaml subtasks = contents.settings()["subtasks"];
  if (!subtasks) return infer_subtasks(contents, layout);
  if (!subtasks.items().empty()) SubtaskReader(contents, layout).read(subtasks);
}

}  // namespace plegma
