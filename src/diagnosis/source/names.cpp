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

/// Whether the next thing done with the variable is to read it from the input or assign to it,
/// with no `if` in the way.
bool is_set_first(const SourceCode& code, std::size_t declared) {
  std::size_t place = declared + 1;
  while (!is_one_of(code.at(place), {code.at(declared), ""})) ++place;
  const bool is_read =
      code.at(place - 1) == "&" || (code.at(place - 1) == ">" && code.at(place - 2) == ">");
  const bool is_assigned = code.at(place + 1) == "=" && code.at(place + 2) != "=";
  std::size_t before = place - (code.at(place - 1) == "{" ? 2 : 1);
  if (code.at(before) == ")") before = code.partner(before) - 1;
  return code.at(place).empty() || is_read ||
         (is_assigned && !is_one_of(code.at(before), {"if", "else"}));
}

/// `place` follows the type. Adds the place of each name of `a, b[5], c = 0;` that has no "=".
void add_declared(const SourceCode& code, std::size_t place, std::vector<std::size_t>& names) {
  for (bool has_more = true; has_more; has_more = code.at(place++) == ",") {
    while (code.at(place) == "*") ++place;
    const std::size_t name = place++;
    while (code.at(place) == "[") place = std::max(place + 1, code.partner(place) + 1);
    if (code.is_word(name) && is_one_of(code.at(place), {",", ";"}) && names.size() <= kMostNames)
      names.push_back(name);
    for (; !is_one_of(code.at(place), {",", ";", ")", ""}); ++place) {
      if (is_one_of(code.at(place), {"(", "{"}))
        place = std::min(code.partner(place), code.tokens().size());
    }
  }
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

std::vector<Named> declared_without_value(const SourceCode& code, int line) {
  const std::size_t function = function_start(code, line);
  if (function == SourceCode::kNowhere) return {};
  const auto is_type = [&](std::size_t place) {
    return is_one_of(code.at(place), {"int", "long", "short", "char", "bool", "unsigned", "double",
                                      "float", "ll", "size_t", "int64_t", "uint32_t", "uint64_t"});
  };
  const std::size_t body = code.partner(function + 1) + 1;
  std::vector<std::size_t> declared;
  for (std::size_t place = body; place < std::min(code.partner(body), code.tokens().size());
       ++place) {
    if (!is_type(place) || !is_one_of(code.at(place - 1), {";", "{", "}", "("})) continue;
    while (is_type(place)) ++place;
    add_declared(code, place, declared);
    if (declared.size() > kMostNames) return {};
  }
  std::vector<Named> names;
  for (const std::size_t name : declared) {
    if (!is_set_first(code, name))
      names.push_back({std::string(code.at(name)), code.tokens()[name].line});
  }
  return names;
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
