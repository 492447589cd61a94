#include "syntax/names.hpp"

#include <algorithm>

#include "util/lookup.hpp"
#include "util/strings.hpp"

namespace plegma {
namespace {

/// Each name costs a search of the source, and a message could not choose among more.
constexpr std::size_t kMostNames = 100;

/// The name that begins `a.b[i][j]`, given that expression's last token.
std::size_t start_of_chain(const SourceCode& code, std::size_t last) {
  for (;;) {
    while (code.at(last) == "]") last = code.partner(last) - 1;
    if (!code.is_word(last)) return SourceCode::kNowhere;
    if (code.at(last - 1) != ".") return last;
    last -= 2;
  }
}

std::string statement_around(const SourceCode& code, std::size_t token) {
  std::size_t first = token;
  std::size_t last = token;
  while (!is_one_of(code.at(first - 1), {";", "{", "}", ""})) --first;
  while (!is_one_of(code.at(last + 1), {";", "{", ""})) ++last;
  return code.text_between(first, last);
}

}  // namespace

std::vector<Indexed> indexed_on(const SourceCode& code, int line) {
  std::vector<Indexed> found;
  std::size_t brackets = 0;
  for (const std::size_t token : code.on_line(line)) {
    const bool is_call = code.at(token) == "(" && code.at(token - 2) == "." &&
                         is_one_of(code.at(token - 1), {"at", "get", "set", "charAt"});
    if (!is_call && code.at(token) != "[") continue;
    if (++brackets > kMostNames) return {};
    const std::size_t last = token - (is_call ? 3 : 1);
    const std::size_t first = start_of_chain(code, last);
    const std::size_t closing = code.partner(token);
    if (first == SourceCode::kNowhere || closing == SourceCode::kNowhere) continue;
    found.push_back({code.text_between(first, last),
                     statement_around(code, code.find(code.at(first))),
                     {code.tokens()[token].column, code.tokens()[closing].column}});
  }
  return found;
}

bool looks_into_an_element(const SourceCode& code, int line) {
  return any_in(code.on_line(line), [&](std::size_t token) {
    return code.at(token) == "]" && is_listed(code.at(token + 1), ". [");
  });
}

std::string variable_filled_on(const SourceCode& code, int line) {
  std::vector<std::string> names;
  for (const std::size_t token : code.on_line(line)) {
    const std::string_view lexeme = code.at(token);
    std::size_t name = SourceCode::kNowhere;
    if (is_one_of(lexeme, {"push_back", "emplace_back", "push", "insert", "resize", "assign", "add",
                           "append", "put"})) {
      name = start_of_chain(code, token);
    } else if (is_one_of(lexeme, {"new", "malloc", "calloc", "realloc"})) {
      const std::size_t before = code.at(token - 1) == ")" ? code.partner(token - 1) : token;
      if (code.at(before - 1) == "=") name = start_of_chain(code, before - 2);
    } else if (lexeme == "setlength") {
      name = token + 2;
    } else if (code.is_word(token) &&
               (is_listed(code.at(token - 1), "> >>") || code.is_word(token - 1)) &&
               code.at(token + 1) == "(" &&
               !is_one_of(code.at(token - 1),
                          {"new", "return", "else", "in", "not", "and", "or", "if"})) {
      name = token;
    }
    if (code.is_word(name)) names.push_back(code.text_between(name, name));
  }
  const std::vector<std::size_t> line_tokens = code.on_line(line);
  if (names.empty() && !line_tokens.empty() && code.is_word(line_tokens[0]) &&
      code.at(line_tokens[0] + 1) == "=")
    return code.text_between(line_tokens[0], line_tokens[0]);
  const bool is_clear = !names.empty() && count_in(names, names.front()) == std::ssize(names);
  return is_clear ? names.front() : "";
}

}  // namespace plegma
