#include "output_analysis/comparison.hpp"

#include <algorithm>

namespace plegma {
namespace {

constexpr std::string_view kWhiteSpace = " \t\r\n";

/// Returns the next word, and moves `at` past it. If there is none, the result is an empty view at
/// the text's end.
std::string_view next_word(std::string_view text, std::size_t& at) {
  const std::size_t start = std::min(text.find_first_not_of(kWhiteSpace, at), text.size());
  at = std::min(text.find_first_of(kWhiteSpace, start), text.size());
  return text.substr(start, at - start);
}

}  // namespace

Comparison compare(const Problem& problem, std::string_view input, std::string answer,
                   std::optional<std::string_view> wrong_output) {
  Comparison comparison{std::move(answer), {}, {}};
  if (!wrong_output) return comparison;
  if (const std::optional<std::size_t> place = problem.locate_mistake(input, *wrong_output)) {
    comparison.in_output = {*place};
    return comparison;
  }
  std::size_t in_output = wrong_output->starts_with("\uFEFF") ? 3 : 0;
  std::size_t in_answer = 0;
  while (comparison.in_output.size() < 2) {
    const std::string_view given = next_word(*wrong_output, in_output);
    const std::string_view right = next_word(comparison.answer, in_answer);
    if (given != right) {
      comparison.in_output.push_back(in_output - given.size());
      comparison.in_answer.push_back(in_answer - right.size());
    }
    if (given.empty() || right.empty()) break;
  }
  return comparison;
}

std::vector<Column> texts_of(std::string_view input, std::string_view output,
                             const Comparison& comparison) {
  const auto first = [](const std::vector<std::size_t>& places) {
    return places.empty() ? std::nullopt : std::optional(places.front());
  };
  if (comparison.dialogue) {
    return {{say({"The jury's input", "Η είσοδος της επιτροπής"}), input},
            {say(kDialogueTitle), *comparison.dialogue, comparison.in_dialogue}};
  }
  std::vector<Column> texts{
      {say({"Input", "Είσοδος"}), input},
      {say({"Your output", "Η έξοδός σου"}), output, first(comparison.in_output)},
      {say({"A right answer", "Μια σωστή απάντηση"}), comparison.answer,
       first(comparison.in_answer)}};
  if (!comparison.has_answer) texts.pop_back();
  return texts;
}

}  // namespace plegma
