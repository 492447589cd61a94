#include "syntax/resets.hpp"

#include <fmt/format.h>

#include "util/strings.hpp"

namespace plegma {
namespace {

/// A short one, such as `sum = 0;`, is preferred to a later one that is longer.
std::optional<std::string> earlier_assignment(const SourceCode& code, const Outline& outline,
                                              const Variable& variable, std::size_t token) {
  std::optional<std::string> earlier;
  for_each_statement(outline.bodies, [&](const Statement& each, const Statement* /*parent*/) {
    if (each.kind == Statement::Kind::simple && each.last < token &&
        code.at(each.first) == variable.name &&
        code.at(each.first + 1) == code.syntax().edit_rules.assignment &&
        (!earlier || each.last <= each.first + 4))
      earlier = code.text_between(each.first, each.last);
  });
  return earlier;
}

/// For a container of a library, or an array of them. Filling those with zero bytes is undefined.
std::optional<std::string> emptied_container(const SourceCode& code, const Variable& variable) {
  const std::size_t next = variable.token + 1;
  if (code.at(next) == "[") {
    if (code.at(code.partner(next) + 1) == "[") return std::nullopt;
    return fmt::format("for (auto& each : {}) each = {{}};", variable.name);
  }
  if (code.at(next) == "(" && variable.dimensions > 0) {
    const std::string arguments = code.text_between(next + 1, code.partner(next) - 1);
    return fmt::format("{}.assign({}{});", variable.name, arguments,
                       contains_any(arguments, {","}) ? "" : ", {}");
  }
  return variable.name +
         (contains_any(variable.type_name, {"queue<", "stack<"}) ? " = {};" : ".clear();");
}

}  // namespace

std::optional<std::string> reset_of(const SourceCode& code, const Outline& outline,
                                    const Variable& variable, std::size_t token) {
  const EditRules& rules = code.syntax().edit_rules;
  const std::string_view ending = rules.empty_statement == ";" ? ";" : "";
  const auto assignment = [&](std::string_view value) {
    return fmt::format("{} {} {}{}", variable.name, rules.assignment, value, ending);
  };
  if (auto earlier = earlier_assignment(code, outline, variable, token)) return earlier;
  if (variable.value && code.at(variable.value->first) != "{")
    return assignment(code.text_between(variable.value->first, variable.value->end - 1));
  if (variable.type_name.empty()) return std::nullopt;
  if (contains_any(variable.type_name, {"<", "string"}) && !ending.empty())
    return emptied_container(code, variable);
  if (variable.type == Variable::Type::other) return std::nullopt;
  if (variable.dimensions > 0) return fmt::format(fmt::runtime(rules.clear_array), variable.name);
  return assignment(variable.type == Variable::Type::boolean ? "false" : "0");
}

}  // namespace plegma
