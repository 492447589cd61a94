#include "diagnosis/source/names.hpp"

#include <algorithm>

#include "util/lookup.hpp"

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

std::string statement_around(const SourceCode& code, std::size_t place) {
  std::size_t first = place;
  std::size_t last = place;
  while (!is_one_of(code.at(first - 1), {";", "{", "}", ""})) --first;
  while (!is_one_of(code.at(last + 1), {";", "{", ""})) ++last;
  return code.text_between(first, last);
}

bool starts_function(const SourceCode& code, std::size_t place) {
  if (!code.is_word(place)) return false;
  if (is_one_of(code.at(place - 1), {"def", "function", "procedure"})) return true;
  return code.at(place + 1) == "(" && code.at(code.partner(place + 1) + 1) == "{" &&
         !is_one_of(code.at(place), {"if", "for", "while", "switch", "catch"}) &&
         (code.is_word(place - 1) || is_one_of(code.at(place - 1), {">", "*", "&", "]"})) &&
         !is_one_of(code.at(place - 1), {"else", "new"});
}

std::size_t function_start(const SourceCode& code, int line) {
  std::size_t found = SourceCode::kNowhere;
  for (std::size_t place = 0; place < code.tokens().size() && code.tokens()[place].line <= line;
       ++place) {
    if (starts_function(code, place)) found = place;
  }
  return found;
}

}  // namespace

std::vector<Indexed> indexed_on(const SourceCode& code, int line) {
  std::vector<Indexed> found;
  std::size_t brackets = 0;
  for (const std::size_t place : code.on_line(line)) {
    const bool is_call = code.at(place) == "(" && code.at(place - 2) == "." &&
                         is_one_of(code.at(place - 1), {"at", "get", "set", "charAt"});
    if (!is_call && code.at(place) != "[") continue;
    if (++brackets > kMostNames) return {};
    const std::size_t last = place - (is_call ? 3 : 1);
    const std::size_t first = start_of_chain(code, last);
    const std::size_t closing = code.partner(place);
    if (first == SourceCode::kNowhere || closing == SourceCode::kNowhere) continue;
    found.push_back({code.text_between(first, last),
                     statement_around(code, code.find(code.at(first))),
                     {code.tokens()[place].column, code.tokens()[closing].column}});
  }
  return found;
}

std::optional<Named> function_around(const SourceCode& code, int line) {
  const std::size_t place = function_start(code, line);
  if (place == SourceCode::kNowhere) return std::nullopt;
  return Named{code.text_between(place, place), code.tokens()[place].line};
}

std::string variable_filled_on(const SourceCode& code, int line) {
  std::vector<std::string> names;
  for (const std::size_t place : code.on_line(line)) {
    const std::string_view token = code.at(place);
    std::size_t name = SourceCode::kNowhere;
    if (is_one_of(token, {"push_back", "emplace_back", "push", "insert", "resize", "assign", "add",
                          "append", "put"})) {
      name = start_of_chain(code, place);
    } else if (is_one_of(token, {"new", "malloc", "calloc", "realloc"})) {
      const std::size_t before = code.at(place - 1) == ")" ? code.partner(place - 1) : place;
      if (code.at(before - 1) == "=") name = start_of_chain(code, before - 2);
    } else if (token == "setlength") {
      name = place + 2;
    } else if (code.is_word(place) && (code.at(place - 1) == ">" || code.is_word(place - 1)) &&
               code.at(place + 1) == "(" &&
               !is_one_of(code.at(place - 1),
                          {"new", "return", "else", "in", "not", "and", "or", "if"})) {
      name = place;
    }
    if (code.is_word(name)) names.push_back(code.text_between(name, name));
  }
  const std::vector<std::size_t> places = code.on_line(line);
  if (names.empty() && !places.empty() && code.is_word(places[0]) && code.at(places[0] + 1) == "=")
    return code.text_between(places[0], places[0]);
  const bool is_clear = !names.empty() && count_in(names, names.front()) == std::ssize(names);
  return is_clear ? names.front() : "";
}

}  // namespace plegma
