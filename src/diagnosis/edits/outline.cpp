#include "diagnosis/edits/outline.hpp"

#include <algorithm>

#include "diagnosis/edits/outliner.hpp"
#include "languages/language.hpp"
#include "util/lookup.hpp"
#include "util/strings.hpp"

namespace plegma {

const Variable* Outline::find(std::string_view name, std::size_t place) const {
  const auto found = std::find_if(variables.rbegin(), variables.rend(), [&](const Variable& each) {
    return each.place <= place && place < each.scope_end && each.name == name;
  });
  return found == variables.rend() ? nullptr : &*found;
}

std::vector<const Variable*> Outline::visible_at(std::size_t place) const {
  std::vector<const Variable*> visible;
  for (std::size_t index = variables.size(); index-- > 0;) {
    const Variable& each = variables[index];
    if (each.place <= place && place < each.scope_end &&
        find_by(visible, &Variable::name, each.name) == nullptr)
      visible.push_back(&each);
  }
  return visible;
}

Outline outline_of(const SourceCode& code) {
  const Syntax::Blocks blocks = code.language().syntax.blocks;
  if (blocks == Syntax::Blocks::braces) return outline_of_braces(code);
  return blocks == Syntax::Blocks::keywords ? outline_of_keywords(code)
                                            : outline_of_indentation(code);
}

Outliner::Outliner(const SourceCode& code) : code_(code) {
  outline_.is_code.resize(size_);
}

bool Outliner::is_at(std::size_t place, std::string_view list) const {
  return place < size_ && is_listed(at(place), list);
}

std::size_t Outliner::after(std::size_t place) const {
  const std::size_t partner = code_.partner(place);
  return (partner > place && partner < size_ ? partner : place) + 1;
}

std::size_t Outliner::find(Span span, std::string_view list) const {
  while (span.first < span.end && !is_at(span.first, list)) span.first = after(span.first);
  return std::min(span.first, span.end);
}

std::vector<Span> Outliner::pieces_of(Span span, std::string_view separator) const {
  std::vector<Span> pieces;
  for (; span.first <= span.end; span.first = pieces.back().end + 1)
    pieces.push_back({span.first, find(span, separator)});
  return pieces;
}

Variable::Sort Outliner::sort_of(Span type) const {
  const std::vector<std::string_view> groups = split(code_.language().edit_rules.types, ',');
  Variable::Sort sort = Variable::Sort::other;
  for (std::size_t place = type.first; place < type.end; ++place) {
    for (std::size_t group = 0; group < groups.size(); ++group) {
      if (!is_at(place, groups[group])) continue;
      if (static_cast<Variable::Sort>(group) == Variable::Sort::other) return sort;
      sort = static_cast<Variable::Sort>(group);
    }
  }
  return sort;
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

void Outliner::close_scope(std::size_t first_variable, std::size_t end) {
  for (Variable& variable : std::span(outline_.variables).subspan(first_variable))
    variable.scope_end = std::min(variable.scope_end, end);
}

}  // namespace plegma
