// Edits of a declaration: a first value, or a wider type.
#include "mutation/edit.hpp"
#include "syntax/words.hpp"
#include "util/lookup.hpp"
#include "util/strings.hpp"

namespace plegma {
namespace {

/// True if the variable is declared in a statement of its own, unlike a parameter or a loop's
/// counter.
bool has_own_statement(const SourceCode& code, const Variable& variable) {
  std::size_t start = variable.type_tokens.first;
  while (code.is_word(start - 1)) --start;
  return variable.declarator.end > 0 && !is_one_of(code.at(start - 1), {"(", ","});
}

void add_first_values(const SourceCode& code, const Variable& variable, std::vector<Edit>& edits) {
  const std::string declarator =
      code.text_between(variable.declarator.first, variable.declarator.end - 1);
  const bool is_array = declarator.ends_with(']');
  if (variable.value || variable.type == Variable::Type::other ||
      variable.scope_end == SourceCode::kNowhere ||
      (!is_array && (declarator != variable.name || variable.dimensions > 0)) ||
      code.syntax().edit_rules.checks_flow)
    return;
  edits.push_back(
      replacing(code, variable.declarator, declarator + (is_array ? " = {0}" : " = 0"), 1));
  if (is_array) return;
  // These are the usual first values of a product, a minimum and a maximum.
  for (const char* value : {" = 1", " = 1000000000", " = -1000000000"})
    edits.push_back(replacing(code, variable.declarator, declarator + value, 2));
}

/// `int a, b, c;` becomes `int a; double b; int c;`.
Edit retyping_alone(const SourceCode& code, const Variable& variable, const std::string& type) {
  const auto [first, end] = variable.declarator;
  const bool is_first = first == variable.type_tokens.end;
  const bool is_last = code.at(end) != ",";
  const std::string own = type + " " + code.text_between(first, end - 1);
  Edit edit =
      replacing(code, {is_first ? variable.type_tokens.first : first - 1, end + (is_last ? 0 : 1)},
                (is_first ? "" : "; ") + own + (is_last ? "" : "; " + variable.type_name), 2);
  edit.token = variable.token;
  edit.was = variable.type_name + " " + variable.name;
  edit.is = type + " " + variable.name;
  return edit;
}

/// True if some use of the variable follows one of the tokens in `before`, or is followed by one of
/// those in `after`.
bool is_used_between(const SourceCode& code, const Variable& variable, std::string_view before,
                     std::string_view after) {
  for (std::size_t token = variable.token + 1;
       token < std::min(variable.scope_end, code.tokens().size()); ++token) {
    if (code.at(token) == variable.name &&
        (is_listed(code.at(token - 1), before) || is_listed(code.at(token + 1), after)))
      return true;
  }
  return false;
}

bool must_be_integer(const SourceCode& code, const Variable& variable) {
  return is_used_between(code, variable, "[ % | ^ %=", "] % & | ^ %= |= &= ^=");
}

/// What may replace the word of a type at this token, likeliest first.
std::vector<std::string> wider_than(const SourceCode& code, std::size_t token) {
  std::vector<std::string> wider;
  for (const std::string_view group : split(code.syntax().edit_rules.wider_types, ',')) {
    const std::vector<std::string_view> types = split(group, ' ');
    // The `int` in `long int` is only a part of the type, and is not replaced by itself.
    if (types.front() != code.at(token) || is_listed(code.at(token - 1), words::kWideners))
      continue;
    for (const std::string_view type : std::span(types).subspan(1))
      wider.push_back(replaced(std::string(type), "_", " "));
  }
  return wider;
}

void add_wider_types(const SourceCode& code, const Outline& outline, const Variable& variable,
                     std::vector<Edit>& edits) {
  const bool has_integer_neighbour = any_in(outline.variables, [&](const Variable& other) {
    return other.type_tokens.first == variable.type_tokens.first && must_be_integer(code, other);
  });
  const bool is_shared =
      code.at(variable.declarator.first - 1) == "," || code.at(variable.declarator.end) == ",";
  for (std::size_t token = variable.type_tokens.first; token < variable.type_tokens.end; ++token) {
    const std::vector<std::string> types = wider_than(code, token);
    for (const std::string& type : types) {
      const bool is_real = type == words::kWidestRealType;
      if (is_real && must_be_integer(code, variable)) continue;
      if (is_shared && variable.type_name == code.at(token) && !variable.is_constant &&
          has_own_statement(code, variable))
        edits.push_back(retyping_alone(code, variable, type));
      if (!is_real || !has_integer_neighbour)
        edits.push_back(replacing(code, {token, token + 1}, type, type == types[0] ? 2 : 3));
    }
  }
}

}  // namespace

void add_declaration_edits(const SourceCode& code, const Outline& outline,
                           std::vector<Edit>& edits) {
  for (const Variable& variable : outline.variables) {
    if (has_own_statement(code, variable)) add_first_values(code, variable, edits);
    // A loop's counter or an index seldom overflows, so its type is left alone.
    const bool is_local = variable.declarator.end == 0 || has_own_statement(code, variable);
    if (is_local && !is_used_between(code, variable, "[ for", "]"))
      add_wider_types(code, outline, variable, edits);
  }
}

}  // namespace plegma
