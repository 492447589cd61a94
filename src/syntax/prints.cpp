#include "syntax/prints.hpp"

#include <algorithm>
#include <set>

#include "util/lookup.hpp"
#include "util/pattern.hpp"
#include "util/strings.hpp"
#include "util/unicode.hpp"

namespace plegma {
namespace {

constexpr std::string_view kPrintingWords =
    "cout cerr print println printf fprintf puts putchar write writeln";
constexpr std::string_view kReadingWords =
    "cin scanf getchar getline input read readln next nextInt nextLine readline readLine";

}  // namespace

bool is_print(const SourceCode& code, const Statement& statement) {
  if (statement.kind != Statement::Kind::simple || !statement.inside.empty()) return false;
  bool prints = code.at(statement.first + 1) == "<<";
  for (std::size_t token = statement.first; token <= statement.last; ++token)
    prints = prints || is_listed(code.at(token), kPrintingWords);
  return prints && !contains_any(code.text_between(statement.first, statement.last),
                                 {"stderr", "System.err", "cerr"});
}

bool is_read(const SourceCode& code, const Statement& statement) {
  bool reads = false;
  for (std::size_t token = statement.first;
       statement.kind == Statement::Kind::simple && token <= statement.last; ++token)
    reads = reads || is_listed(code.at(token), kReadingWords);
  return reads && statement.inside.empty();
}

bool prints_only_space(const SourceCode& code, const Statement& print) {
  for (std::size_t index = print.first; index <= print.last; ++index) {
    const Token& token = code.tokens()[index];
    const bool is_blank =
        token.kind == Token::Kind::literal
            ? replaced(token.text, "\\n", "").find_first_not_of("\"' ") == std::string::npos
            : is_listed(token.text, kPrintingWords) || is_listed(token.text, "std endl System out");
    if (token.kind != Token::Kind::symbol && !is_blank) return false;
  }
  return true;
}

std::vector<Span> prompts_in(const SourceCode& code, const Statement& statement) {
  constexpr std::size_t kLongest = 20;  // tokens
  std::vector<Span> prompts;
  for (std::size_t token = statement.first; token <= statement.last; ++token) {
    const Span argument{token + 2, code.partner(token + 1)};
    if (code.at(token) == "input" && code.at(token + 1) == "(" && argument.first < argument.end &&
        argument.end - argument.first <= kLongest)
      prompts.push_back(argument);
  }
  return prompts;
}

std::vector<const Token*> printable_literals(const SourceCode& code) {
  std::vector<const Token*> literals;
  for (std::size_t token = 0; token < code.tokens().size(); ++token) {
    const Token& lexeme = code.tokens()[token];
    if (lexeme.kind != Token::Kind::literal || code.at(token - 2) == "scanf") continue;
    const bool is_compared_or_added =
        is_listed(code.at(token - 1), "= == != <> < <= > >= - + += := case") ||
        is_listed(code.at(token + 1), "- +");
    if (lexeme.text.size() != 3 || !is_compared_or_added) literals.push_back(&lexeme);
  }
  return literals;
}

const Token* literal_with(const SourceCode& code, std::string_view words) {
  for (const Token* literal : printable_literals(code)) {
    const std::string text = " " + literal->text + " ";
    for (std::size_t at = text.find(words, 2); at != std::string::npos;
         at = text.find(words, at + 1)) {
      const bool starts_word =
          !is_latin_letter(text[at - 1]) || text[at - 2] == '\\' || text[at - 2] == '%';
      if (starts_word && !is_latin_letter(text[at + words.size()])) return literal;
    }
  }
  return nullptr;
}

InputOutput input_output_on(const SourceCode& code, int line) {
  InputOutput costliest = InputOutput::none;
  for (const std::size_t token : code.on_line(line)) {
    const std::string_view word = code.at(token);
    if (is_one_of(word, {"endl", "flush", "fflush"})) return InputOutput::flushes;
    if (is_listed(word, kPrintingWords)) costliest = InputOutput::prints;
    if (is_listed(word, kReadingWords)) costliest = std::max(costliest, InputOutput::reads);
  }
  return costliest;
}

}  // namespace plegma
