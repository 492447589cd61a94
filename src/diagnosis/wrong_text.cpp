// Finds words of the student's own that stand in the output where the answer has others.
#include <fmt/format.h>

#include <algorithm>

#include "diagnosis/detectors.hpp"
#include "output_analysis/different_words.hpp"
#include "syntax/prints.hpp"
#include "util/lookup.hpp"
#include "util/strings.hpp"
#include "util/unicode.hpp"

namespace plegma {
namespace {

bool is_wording(std::string_view text) {
  return count_characters(text) >= 3 && !any_in(text, is_digit);
}

/// The literal that holds this wording, unless an input or an answer has it too.
const Token* foreign_literal(const SourceCode& code, const Cases& trials, std::string_view text) {
  const bool is_known = any_in(trials, [&](const Case* trial) {
    return contains_any(trial->input, {text}) || contains_any(trial->answer, {text});
  });
  return is_wording(text) && !is_known ? literal_with(code, text) : nullptr;
}

}  // namespace

std::optional<OutputMistake> find_wrong_text(FailingProgram& program, const Cases& trials) {
  using Kind = OutputMistake::Kind;
  const SourceCode& source = program.source.code;
  const DifferentWords words =
      first_different_words(result_on(*trials.front()).output, trials.front()->answer);
  if (words.given.empty()) return {};

  // A literal is blamed only if a part of it is wrong, and the source has the right words nowhere.
  // Otherwise the program may have chosen the wrong print.
  const std::string given = fmt::to_string(fmt::join(words.given, " "));
  const std::string right = fmt::to_string(fmt::join(words.right, " "));
  if (const Token* const literal = foreign_literal(source, trials, given);
      literal != nullptr && words_of(literal->text).size() > words.given.size() &&
      is_wording(right) && literal_with(source, right) == nullptr &&
      fixes_all(TrialOutputs(program.pool, trials).all, [&](const TestOutput& each) {
        return replaced(std::string(each.output), given, right);
      })) {
    return OutputMistake{Kind::wrong_words, literal->line, literal->column, given, right};
  }

  const std::string& word = words.given.front();
  const Token* const literal = foreign_literal(source, trials, word);
  const auto has_word = [&](const Case* trial) {
    return contains_any(result_on(*trial).output, {word});
  };
  if (literal == nullptr || any_in(trials, [&](const Case* trial) {
        return has_word(trial) && !result_on(*trial).failed();
      }))
    return {};
  if (!words.right.empty() && is_misspelling(word, words.right.front()) &&
      literal_with(source, words.right.front()) == nullptr) {
    return OutputMistake{Kind::misspelling, literal->line, literal->column, word,
                         words.right.front()};
  }
  // A prompt is printed whatever the input is, and beside something else.
  const bool is_prompt = trials.size() > 1 && std::all_of(trials.begin(), trials.end(), has_word) &&
                         words_of(program.result.output).size() > words_of(literal->text).size();
  if (!is_prompt) return {};
  return OutputMistake{Kind::prompt, literal->line, literal->column, literal->text};
}

}  // namespace plegma
