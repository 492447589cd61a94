#include "statement/hints.hpp"

#include "statement/markdown.hpp"
#include "statement/statement.hpp"
#include "util/notation.hpp"

namespace plegma {
namespace {

/// A heading such as "Subtask 2" ends with the number.
int subtask_named(const Node& heading, const Description& about) {
  const std::string words = joined(heading.children, [](const Node& part) { return part.text; });
  const std::uint64_t number = parse_digits(words.substr(words.rfind(' ') + 1)).value_or(0);
  if (number >= 1 && number <= about.subtasks.size()) return static_cast<int>(number);
  throw Error(say({"the heading {0} in the hints does not end with the number of a subtask",
                   "η επικεφαλίδα {0} στις υποδείξεις δεν τελειώνει με αριθμό υποπροβλήματος"},
                  quote(words)));
}

}  // namespace

std::vector<Hint> hints_of(const Problem& problem, Language language) {
  if (!has_text(problem, "hints", Language::greek) &&
      !has_text(problem, "hints", Language::english))
    return {};
  std::vector<Hint> hints;
  int subtask = 1;
  Nodes* part = nullptr;
  for (Node& block : read_text(problem, "hints", language)) {
    if (block.kind == Node::Kind::heading && block.number == 1) {
      subtask = subtask_named(block, problem.description());
    } else if (block.kind == Node::Kind::heading && block.number == 2) {
      hints.push_back({subtask, {{Node::Kind::paragraph, {}, std::move(block.children)}}, {}});
      part = &hints.back().question;
    } else if (part != nullptr && block.kind == Node::Kind::rule) {
      part = &hints.back().answer;
    } else if (part != nullptr) {
      part->push_back(std::move(block));
    }
  }
  return hints;
}

Text hint_title(const Description& about, const std::vector<Hint>& hints, std::size_t number) {
  if (!about.has_subtasks())
    return say({"Hint {0} of {1}", "Υπόδειξη {0} από {1}"}, number, hints.size());
  const int subtask = hints[number - 1].subtask;
  return say({"Hint {0} of {1}, for subtask {2} ({3})",
              "Υπόδειξη {0} από {1}, για το υποπρόβλημα {2} ({3})"},
             number, hints.size(), subtask, condition_as_text(about.subtasks[subtask - 1]));
}

std::optional<int> first_hint_for(const Problem& problem, int subtask) {
  int number = 0;
  for (const Hint& hint : hints_of(problem, Language::english)) {
    ++number;
    if (hint.subtask >= subtask) return number;
  }
  return std::nullopt;
}

}  // namespace plegma
