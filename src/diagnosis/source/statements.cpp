#include "diagnosis/source/statements.hpp"

#include <algorithm>
#include <set>

#include "languages/language.hpp"
#include "util/lookup.hpp"
#include "util/pattern.hpp"
#include "util/strings.hpp"
#include "util/unicode.hpp"

namespace plegma {
namespace {

std::size_t end_of_braced_loop(const SourceCode& code, std::size_t start) {
  const std::size_t count = code.tokens().size();
  bool has_if = false;
  for (std::size_t place = start; place < count; ++place) {
    has_if = has_if || code.at(place) == "if";
    if (is_one_of(code.at(place), {"(", "[", "{"}))
      place = std::min(code.partner(place), count - 1);
    const bool goes_on = (has_if && code.at(place + 1) == "else") ||
                         (code.at(start) == "do" && code.at(place + 1) == "while");
    if (is_one_of(code.at(place), {";", "}"}) && !goes_on) return place;
  }
  return count - 1;
}

std::size_t end_of_keyword_loop(const SourceCode& code, std::size_t start) {
  int depth = 0;
  for (std::size_t place = start; place < code.tokens().size(); ++place) {
    depth += is_one_of(code.at(place), {"begin", "case", "repeat", "try"}) ? 1 : 0;
    depth -= is_one_of(code.at(place), {"end", "until"}) ? 1 : 0;
    if (depth < 0) return place - 1;
    if (depth == 0 && code.at(place) == ";") return place;
  }
  return code.tokens().size() - 1;
}

/// A comprehension is a loop too, and ends with its bracket.
std::size_t end_of_indented_loop(const SourceCode& code, std::size_t start) {
  const std::vector<Token>& tokens = code.tokens();
  const int indent = std::partition_point(tokens.begin(), tokens.end(), [&](const Token& each) {
                       return each.line < tokens[start].line;
                     })->column;
  for (std::size_t place = start + 1; place < tokens.size(); ++place) {
    const bool starts_line = tokens[place].line != tokens[place - 1].line;
    if (starts_line && tokens[place].column <= indent) return place - 1;
    if (is_one_of(code.at(place), {")", "]", "}"})) return place;
    if (is_one_of(code.at(place), {"(", "[", "{"}))
      place = std::min(code.partner(place), tokens.size() - 1);
  }
  return tokens.size() - 1;
}

/// Such as `#define rep(i, n) for (...)`.
std::set<std::string_view> loop_macros(const SourceCode& code) {
  std::set<std::string_view> names;
  for (const Token& directive : code.directives()) {
    const auto macro = match(directive.text, "#define {}({})");
    if (macro && contains_any(directive.text, {"for(", "for ("}))
      names.insert(trimmed((*macro)[0]));
  }
  return names;
}

}  // namespace

std::vector<Loop> loops_of(const SourceCode& code) {
  const Syntax::Blocks blocks = code.language().syntax.blocks;
  const std::set<std::string_view> macros = loop_macros(code);
  std::vector<Loop> loops;
  std::vector<std::size_t> open_ends;  // of the loops around this place
  for (std::size_t place = 0; place < code.tokens().size(); ++place) {
    const std::string_view word = code.at(place);
    if (!is_one_of(word, {"for", "while", blocks == Syntax::Blocks::keywords ? "repeat" : "do"}) &&
        !macros.contains(word))
      continue;
    constexpr std::size_t kDeepest = 30;  // each level reads the same tokens again
    while (!open_ends.empty() && open_ends.back() < place) open_ends.pop_back();
    if (open_ends.size() == kDeepest) continue;
    auto* end_of = end_of_braced_loop;
    if (blocks == Syntax::Blocks::keywords) end_of = end_of_keyword_loop;
    if (blocks == Syntax::Blocks::indentation) end_of = end_of_indented_loop;
    open_ends.push_back(end_of(code, place));
    loops.push_back({code.tokens()[place].line, code.tokens()[open_ends.back()].line});
  }
  return loops;
}

bool is_printing_word(std::string_view word) {
  return is_listed(word, "cout cerr print println printf fprintf puts putchar write writeln");
}

std::vector<const Token*> printable_literals(const SourceCode& code) {
  std::vector<const Token*> literals;
  for (std::size_t place = 0; place < code.tokens().size(); ++place) {
    const Token& token = code.tokens()[place];
    if (token.kind != Token::Kind::literal || code.at(place - 2) == "scanf") continue;
    const bool is_compared_or_added = is_one_of(code.at(place - 1), {"=", ">", "-", "+", "case"}) ||
                                      (code.at(place - 1) == "<" && code.at(place - 2) != "<") ||
                                      is_one_of(code.at(place + 1), {"-", "+"});
    if (token.text.size() != 3 || !is_compared_or_added) literals.push_back(&token);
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
  for (const std::size_t place : code.on_line(line)) {
    const std::string_view word = code.at(place);
    if (is_one_of(word, {"endl", "flush", "fflush"})) return InputOutput::flushes;
    if (is_printing_word(word)) costliest = InputOutput::prints;
    if (is_one_of(word, {"cin", "scanf", "getchar", "getline", "input", "read", "readln", "next",
                         "nextInt", "nextLine", "readline", "readLine"}))
      costliest = std::max(costliest, InputOutput::reads);
  }
  return costliest;
}

}  // namespace plegma
