#include "diagnosis/unset_variable.hpp"

#include "diagnosis/source/names.hpp"
#include "util/lookup.hpp"
#include "util/pattern.hpp"

namespace plegma {
namespace {

/// Whether the next thing done with the variable is to read it from the input, or to assign to it
/// with no `if` in the way and no use of its own value.
bool is_set_first(const SourceCode& code, const Variable& variable) {
  std::size_t place = variable.place + 1;
  while (!is_one_of(code.at(place), {variable.name, ""})) ++place;
  if (code.at(place).empty() || is_one_of(code.at(place - 1), {"&", ">>"})) return true;
  std::size_t before = place - (code.at(place - 1) == "{" ? 2 : 1);
  if (code.at(before) == ")") before = code.partner(before) - 1;
  std::size_t next = place + 1;
  while (!is_one_of(code.at(next), {variable.name, ";", ",", ")", ""})) ++next;
  return code.at(place + 1) == "=" && code.at(next) != variable.name &&
         !is_one_of(code.at(before), {"if", "else"});
}

std::vector<Named> names_of(const std::vector<const Variable*>& variables,
                            const DiagnosisContext& context) {
  std::vector<Named> names;
  for (const Variable* each : variables)
    names.push_back({each->name, context.editable->code.tokens()[each->place].line});
  return names;
}

}  // namespace

std::vector<const Variable*> declared_without_value(const OutlinedCode& source, int line) {
  const SourceCode& code = source.code;
  const auto body =
      std::find_if(source.outline.bodies.begin(), source.outline.bodies.end(),
                   [&](const Statement& each) { return code.tokens()[each.last].line >= line; });
  std::vector<const Variable*> unset;
  for (const Variable& each : source.outline.variables) {
    const bool is_local =
        body != source.outline.bodies.end() && each.place > body->first && each.place < body->last;
    const bool is_bare = each.declarator.end == each.place + 1 || code.at(each.place + 1) == "[";
    if (is_local && is_bare && !each.value && each.sort != Variable::Sort::other &&
        each.type_tokens.end > 0 && code.at(each.type_tokens.end - 1) != ">" &&
        !is_set_first(code, each))
      unset.push_back(&each);
  }
  return unset;
}

void name_unset_variable(const DiagnosisContext& context, const Program& plain, Fault& fault) {
  const SourceCode& source = context.code;
  const auto owner = [&](int line) { return function_around(source, line).value_or(Named{}).line; };
  const int function = std::exchange(fault.origin, 0);
  std::vector<const Variable*> variables;
  if (context.editable) variables = declared_without_value(*context.editable, function);
  std::vector<Named> suspects = names_of(variables, context);
  std::vector<Named> warned;
  for (const CompilerMessage& message : plain.messages()) {
    auto name = match(message.text, "'{}' {} used uninitialized");
    if (!name) name = match(message.text, "Local variable \"{}\" does not seem");
    if (!name || owner(message.line) != owner(function)) continue;
    const Named* const declared = find_by(suspects, &Named::name, (*name)[0]);
    warned.push_back(declared != nullptr ? *declared : Named{std::string((*name)[0]), 0});
    if (declared == nullptr && warned.size() == 1) fault.line = message.line;
  }
  if (!warned.empty()) suspects = warned;
  const bool has_several = suspects.size() > 1;
  std::erase_if(suspects, [&](const Named& each) {
    // One alone may have handed its value on, but not before it is first named.
    const bool may_be_earlier = !has_several && each.line > 0;
    for (int line = may_be_earlier ? each.line + 1 : fault.line; line <= fault.line; ++line) {
      if (source.line_has(line, {each.name})) return false;
    }
    return has_several ||
           (warned.empty() && each.line < fault.line && owner(fault.line) == owner(function));
  });
  if (suspects.size() == 1 || (!suspects.empty() && !warned.empty())) {
    fault.name = suspects.front().name;
    fault.origin = suspects.front().line;
    fault.is_in_array = any_in(variables, [&](const Variable* each) {
      return each->name == fault.name && context.editable->code.at(each->place + 1) == "[";
    });
  } else if (context.language().traits.returns_by_assignment &&
             source.line_has(owner(function), {"function"})) {
    fault = {.kind = Fault::Kind::no_return, .line = function, .origin = fault.line};
  }
}

}  // namespace plegma
