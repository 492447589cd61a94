// Puts a name to an unset value, of which Valgrind knows only the function that it came from.
#include "languages/explanations/explanations.hpp"
#include "util/lookup.hpp"
#include "util/pattern.hpp"

namespace plegma {
namespace {

/// Whether the next thing done with the variable is to read it from the input, or to assign to it
/// with no `if` in the way and no use of its own value.
bool is_set_first(const SourceCode& code, const Variable& variable) {
  std::size_t token = variable.token + 1;
  while (!is_one_of(code.at(token), {variable.name, ""})) ++token;
  if (code.at(token).empty() || is_one_of(code.at(token - 1), {"&", ">>"})) return true;
  std::size_t before = token - (code.at(token - 1) == "{" ? 2 : 1);
  if (code.at(before) == ")") before = code.partner(before) - 1;
  std::size_t next = token + 1;
  while (!is_one_of(code.at(next), {variable.name, ";", ",", ")", ""})) ++next;
  return code.at(token + 1) == "=" && code.at(next) != variable.name &&
         !is_one_of(code.at(before), {"if", "else"});
}

struct Suspect {
  std::string name;
  int line;  // of its declaration; 0 if only the compiler knows of it
  bool is_array = false;
};

}  // namespace

std::vector<const Variable*> declared_without_value(const OutlinedCode& source, int line) {
  const SourceCode& code = source.code;
  const Function* const function = source.function_around(line);
  std::vector<const Variable*> unset;
  if (function == nullptr) return unset;
  for (const Variable& each : source.outline.variables) {
    const bool is_local = each.token > function->tokens.first &&
                          each.token < function->tokens.end &&
                          !is_listed(code.at(each.declarator.end), ")") &&
                          !is_listed(code.at(each.type_tokens.first - 1), "( ,");
    const bool is_bare = each.declarator.end == each.token + 1 || code.at(each.token + 1) == "[";
    if (is_local && is_bare && !each.value && each.type != Variable::Type::other &&
        each.declarator.end > 0 && !is_listed(code.at(each.type_tokens.end - 1), "> >>") &&
        !is_set_first(code, each))
      unset.push_back(&each);
  }
  return unset;
}

void name_unset_variable(const OutlinedCode& source, const Messages& messages, Fault& fault) {
  const SourceCode& code = source.code;
  const int start = std::exchange(fault.origin, 0);
  const Function* const function = source.function_around(start);
  std::vector<Suspect> suspects;
  for (const Variable* each : declared_without_value(source, start))
    suspects.push_back({each->name, source.line_of(each->token), code.at(each->token + 1) == "["});

  // The compiler's suspects are better than ours.
  std::vector<Suspect> warned;
  for (const CompilerMessage& message : messages) {
    auto name = match(message.text, "'{}' {} used uninitialized");
    if (!name) name = match(message.text, "Local variable \"{}\" does not seem");
    if (!name || source.function_around(message.line) != function) continue;
    const Suspect* const declared = find_by(suspects, &Suspect::name, (*name)[0]);
    warned.push_back(declared != nullptr ? *declared : Suspect{std::string((*name)[0]), 0});
    if (declared == nullptr && warned.size() == 1) fault.line = message.line;
  }
  if (!warned.empty()) suspects = warned;

  // Of several suspects, only those on the line of the use are kept. A single one may also have
  // handed its value on, at any line between its declaration and the use.
  const bool has_several = suspects.size() > 1;
  std::erase_if(suspects, [&](const Suspect& each) {
    const bool may_be_earlier = !has_several && each.line > 0;
    for (int line = may_be_earlier ? each.line + 1 : fault.line; line <= fault.line; ++line) {
      if (code.line_has(line, {each.name})) return false;
    }
    return has_several || (warned.empty() && each.line < fault.line &&
                           source.function_around(fault.line) == function);
  });
  if (suspects.size() == 1 || (!suspects.empty() && !warned.empty())) {
    fault.name = suspects.front().name;
    fault.origin = suspects.front().line;
    fault.is_in_array = suspects.front().is_array;
  } else if (function != nullptr && code.at(function->tokens.first) == "function") {
    // In Pascal, a function's result is a variable like any other.
    fault = {.kind = Fault::Kind::no_return, .line = start, .origin = fault.line};
  }
}

std::optional<Fault> fault_in_warnings(const OutlinedCode& source, const Messages& messages,
                                       bool is_suspect) {
  for (const CompilerMessage& message : messages) {
    auto name = match(message.text, "'{}' is used uninitialized");
    if (!name && is_suspect) name = match(message.text, "'{}' may be used uninitialized");
    if (name && message.line > 0 && source.code.find((*name)[0]) != SourceCode::kNowhere) {
      return Fault{
          .kind = Fault::Kind::unset, .line = message.line, .name = std::string((*name)[0])};
    }
    // The checks of an old GCC miss some of these.
    if (!message.text.starts_with("no return statement") ||
        language_of(source.code).traits.may_end_without_return)
      continue;
    const Function* const function = source.function_around(message.line);
    if (function != nullptr && function->name != "main")
      return Fault{.kind = Fault::Kind::no_return, .line = source.line_of(function->tokens.first)};
  }
  return std::nullopt;
}

}  // namespace plegma
