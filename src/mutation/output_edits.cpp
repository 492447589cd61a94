// Edits of what a print writes, as the right answers suggest them.
#include <fmt/format.h>

#include <set>

#include "mutation/edit.hpp"
#include "output_analysis/different_words.hpp"
#include "syntax/operands.hpp"
#include "syntax/prints.hpp"
#include "syntax/words.hpp"
#include "util/lookup.hpp"
#include "util/strings.hpp"
#include "util/unicode.hpp"

namespace plegma {
namespace {

/// What was printed, and what stands in its place in the answer.
using Replacements = std::set<std::pair<std::string, std::string>>;

/// The first word that differs, and then all of them together.
void add_replacements(const WrongOutput& output, Replacements& replacements) {
  const auto [given, right] = first_different_words(output.given, output.right);
  if (given.empty() || right.empty()) return;
  replacements.emplace(given.front(), right.front());
  replacements.emplace(fmt::to_string(fmt::join(given, " ")),
                       fmt::to_string(fmt::join(right, " ")));
}

class OutputEditor : Operands {
 public:
  OutputEditor(const SourceCode& code, const Outline& outline, std::vector<Edit>& edits)
      : Operands(code, outline), edits_(edits) {}

  void use_words_of_answers(std::size_t token, const Replacements& replacements) {
    constexpr std::size_t kLongest = 60;
    const std::string text(at(token));
    for (const auto& [given, right] : replacements) {
      if (right.size() > kLongest || contains_any(right, {"\"", "'", "\\", "%", "{"})) continue;
      const bool is_number = right.find_first_not_of("-0123456789") == std::string::npos;
      if (token_at(token).kind == Token::Kind::literal && text.size() > 3 &&
          text.find(given, 1) != std::string::npos &&
          (!any_in(given, is_digit) || text.substr(1).starts_with(given))) {
        edits_.push_back(
            replacing(code_, {token, token + 1}, replaced(text, given, right), is_number ? 3 : 2));
      } else if (text == given && is_number) {
        edits_.push_back(replacing(code_, {token, token + 1}, right, 3));
      }
    }
  }

  void take_absolute_value(std::size_t token) {
    const Span operand{token, end_of_operand(token)};
    if (variable_at(token) != nullptr && is_number(operand) && is_at(token - 1, ", ( <<") &&
        (is_at(operand.end, words::kAfterAnExpression) || !is_on_line_of(operand.end, token))) {
      edits_.push_back(replacing(
          code_, operand,
          std::string(code_.syntax().edit_rules.absolute) + "(" + text_of(operand) + ")", 2));
    }
  }

 private:
  std::vector<Edit>& edits_;
};

}  // namespace

void add_output_edits(const SourceCode& code, const Outline& outline,
                      std::span<const WrongOutput> outputs, std::vector<Edit>& edits) {
  constexpr std::size_t kMostReplacements = 12;
  Replacements replacements;
  for (const WrongOutput& output : outputs) {
    if (replacements.size() < kMostReplacements) add_replacements(output, replacements);
  }
  const bool has_wrong_sign =
      any_in(replacements, [](const auto& each) { return each.first == "-" + each.second; });
  OutputEditor editor(code, outline, edits);
  for_each_statement(outline.bodies, [&](const Statement& statement, const Statement* /*parent*/) {
    if (!is_print(code, statement)) return;
    for (std::size_t token = statement.first; token <= statement.last; ++token) {
      editor.use_words_of_answers(token, replacements);
      if (has_wrong_sign) editor.take_absolute_value(token);
    }
  });
}

}  // namespace plegma
