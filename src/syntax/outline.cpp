#include "syntax/outline.hpp"

#include <algorithm>

#include "syntax/outliner.hpp"
#include "util/lookup.hpp"
#include "util/strings.hpp"

namespace plegma {

const Variable* Outline::find(std::string_view name, std::size_t token) const {
  const auto found = std::find_if(variables.rbegin(), variables.rend(), [&](const Variable& each) {
    return each.token <= token && token < each.scope_end && each.name == name;
  });
  return found == variables.rend() ? nullptr : &*found;
}

std::vector<const Variable*> Outline::visible_at(std::size_t token) const {
  std::vector<const Variable*> visible;
  for (std::size_t index = variables.size(); index-- > 0;) {
    const Variable& each = variables[index];
    if (each.token <= token && token < each.scope_end &&
        find_by(visible, &Variable::name, each.name) == nullptr)
      visible.push_back(&each);
  }
  return visible;
}

Outline outline_of(const SourceCode& code) {
  constexpr std::size_t kMostTokens = 50'000;
  if (code.tokens().size() > kMostTokens) return {};
  auto* read = outline_of_braces;
  if (code.syntax().blocks == Syntax::Blocks::keywords) read = outline_of_keywords;
  if (code.syntax().blocks == Syntax::Blocks::indentation) read = outline_of_indentation;
  Outline outline = read(code);
  std::sort(outline.loops.begin(), outline.loops.end(),
            [](Span left, Span right) { return left.first < right.first; });
  std::sort(outline.functions.begin(), outline.functions.end(),
            [](const Function& left, const Function& right) {
              return left.tokens.first < right.tokens.first;
            });
  return outline;
}

const Function* OutlinedCode::function_around(int line) const {
  const auto found =
      std::find_if(outline.functions.rbegin(), outline.functions.rend(), [&](const Function& each) {
        return line_of(each.tokens.first) <= line && line <= line_of(each.tokens.end - 1);
      });
  return found == outline.functions.rend() ? nullptr : &*found;
}

Outliner::Outliner(const SourceCode& code) : code_(code) {
  outline_.is_code.resize(size_);
}

bool Outliner::is_at(std::size_t token, std::string_view list) const {
  return token < size_ && is_listed(at(token), list);
}

Variable::Type Outliner::type_of(Span type) const {
  const std::vector<std::string_view> groups = split(code_.syntax().edit_rules.types, ',');
  Variable::Type found = Variable::Type::other;
  for (std::size_t token = type.first; token < type.end; ++token) {
    for (std::size_t group = 0; group < groups.size(); ++group) {
      if (!is_at(token, groups[group])) continue;
      if (static_cast<Variable::Type>(group) == Variable::Type::other) return found;
      found = static_cast<Variable::Type>(group);
    }
  }
  return found;
}

void Outliner::mark_code(Span span, bool is_code) {
  for (; span.first < std::min(span.end, size_); ++span.first)
    outline_.is_code[span.first] = is_code;
}

// A compiler may count on a loop whose condition is a constant never ending.
void Outliner::add_condition(Span span) {
  mark_code(span);
  if (span.first < span.end && span.end <= size_ &&
      (span.end > span.first + 1 || !is_at(span.first, "true 1")))
    outline_.expressions.push_back({span, true});
}

void Outliner::add_function(Function function) {
  Span& tokens = function.tokens;
  tokens.end = std::min(tokens.end, size_);
  if (tokens.first < tokens.end) outline_.functions.push_back(std::move(function));
}

void Outliner::add_loop(Span tokens) {
  tokens.end = std::min(tokens.end, size_);
  if (tokens.first < tokens.end) outline_.loops.push_back(tokens);
}

void Outliner::close_scope(std::size_t first_variable, std::size_t end) {
  for (Variable& variable : std::span(outline_.variables).subspan(first_variable))
    variable.scope_end = std::min(variable.scope_end, end);
}

}  // namespace plegma
