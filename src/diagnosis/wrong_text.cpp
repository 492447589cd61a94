// Finds words of the student's own that stand in the output where the answer has others.
#include <fmt/format.h>

#include <algorithm>

#include "diagnosis/source/statements.hpp"
#include "diagnosis/steps.hpp"
#include "util/lookup.hpp"
#include "util/strings.hpp"
#include "util/unicode.hpp"

namespace plegma {
namespace {

/// What is left of the first lines that differ, without the words that they share at either end.
struct Difference {
  std::vector<std::string> given;
  std::vector<std::string> right;
};

std::vector<std::vector<std::string>> words_by_line(std::string_view text) {
  std::vector<std::vector<std::string>> lines;
  for (const std::string_view line : split(text, '\n')) {
    if (!trimmed(line).empty()) lines.push_back(words_of(line));
  }
  return lines;
}

Difference first_different_words(const Trial& trial) {
  const auto output = words_by_line(trial.result.output);
  const auto answer = words_by_line(trial.answer);
  const auto [own, its] = std::mismatch(output.begin(), output.end(), answer.begin(), answer.end());
  if (own == output.end()) return {};
  if (its == answer.end()) return {*own, {}};
  const auto [given, right] = std::mismatch(own->begin(), own->end(), its->begin(), its->end());
  const auto [given_end, right_end] = std::mismatch(own->rbegin(), std::reverse_iterator(given),
                                                    its->rbegin(), std::reverse_iterator(right));
  return {{given, given_end.base()}, {right, right_end.base()}};
}

bool is_wording(std::string_view text) {
  return count_characters(text) >= 3 && !any_in(text, is_digit);
}

/// The literal that holds this wording, unless an input or an answer has it too.
const Token* foreign_literal(const SourceCode& code, const std::vector<const Trial*>& trials,
                             std::string_view text) {
  const bool is_known = any_in(trials, [&](const Trial* trial) {
    return contains_any(trial->input, {text}) || contains_any(trial->answer, {text});
  });
  return is_wording(text) && !is_known ? literal_with(code, text) : nullptr;
}

}  // namespace

OutputFaults find_wrong_text(const DiagnosisContext& context,
                             const std::vector<const Trial*>& trials) {
  const SourceCode& source = context.code;
  const Difference words = first_different_words(*trials.front());
  if (words.given.empty()) return {};
  const auto finding_at = [](const Token& literal, std::string_view code, const Text& message) {
    return Finding{code, message, literal.line, {}, literal.column};
  };

  // If the program has the right words somewhere, or the whole literal is wrong, then it may be
  // the choice of a print that is at fault.
  const std::string given = fmt::to_string(fmt::join(words.given, " "));
  const std::string right = fmt::to_string(fmt::join(words.right, " "));
  if (const Token* const literal = foreign_literal(source, trials, given);
      literal != nullptr && words_of(literal->text).size() > words.given.size() &&
      is_wording(right) && literal_with(source, right) == nullptr &&
      fixes_all(test_outputs_of(trials), [&](const TestOutput& each) {
        return replaced(std::string(each.output), given, right);
      })) {
    return {{finding_at(*literal, code::kOutputForm,
                        say(kWriteInstead, as_code(given), as_code(right)))},
            true};
  }

  const std::string& word = words.given.front();
  const Token* const literal = foreign_literal(source, trials, word);
  const auto has_word = [&](const Trial* trial) {
    return contains_any(trial->result.output, {word});
  };
  if (literal == nullptr || any_in(trials, [&](const Trial* trial) {
        return has_word(trial) && !trial->result.failed();
      }))
    return {};
  // The codes for form would say that the answers are right.
  const auto with_doubt = [&](const Text& advice) -> OutputFaults {
    return {{finding_at(
        *literal, code::kWarning,
        say({"{0} There may be other faults too.", "{0} Ίσως υπάρχουν και άλλα λάθη."}, advice))}};
  };
  if (!words.right.empty() && is_misspelling(word, words.right.front()) &&
      literal_with(source, words.right.front()) == nullptr)
    return with_doubt(say(kWriteInstead, as_code(word), as_code(words.right.front())));
  // A prompt is printed whatever the input is, and beside something else.
  const bool is_prompt =
      trials.size() > 1 && std::all_of(trials.begin(), trials.end(), has_word) &&
      words_of(trials.front()->result.output).size() > words_of(literal->text).size();
  return is_prompt ? with_doubt(say(kAlsoPrints, as_code(literal->text))) : OutputFaults();
}

}  // namespace plegma
