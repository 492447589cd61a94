#include "languages/tracing/instrumenter.hpp"

#include <fmt/format.h>

#include "util/lookup.hpp"
#include "util/strings.hpp"

namespace plegma {

Insertions Instrumenter::instrument() && {
  add_declarations();
  for_each_statement(outline_.bodies, [&](const Statement& statement, const Statement* parent) {
    start_site();
    const Function* const function = find_by(outline_.functions, &Function::body, statement.first);
    if (statement.kind != Kind::block) {
      // In Java an arrow may stand before the one statement of a case.
      add_statement(statement, parent == nullptr || parent->kind != Kind::block ||
                                   at(statement.first - 1) == "->");
    } else if (function != nullptr || parent == nullptr) {
      add_body(statement, function);
    }
  });
  return std::move(insertions_);
}

void Instrumenter::before(std::size_t token, std::string text, Purpose purpose) {
  insertions_.add(Insertions::Place::before, token, std::move(text), purpose);
}

void Instrumenter::instead(std::size_t token, std::string text, Purpose purpose) {
  insertions_.add(Insertions::Place::instead, token, std::move(text), purpose);
}

void Instrumenter::after(std::size_t token, std::string text, Purpose purpose) {
  insertions_.add(Insertions::Place::after, token, std::move(text), purpose);
}

bool Instrumenter::is_at(std::size_t token, std::string_view list) const {
  return is_listed(at(token), list);
}

int Instrumenter::line_of(std::size_t token) const {
  return source_.line_of(std::min(token, code_.tokens().size() - 1));
}

std::string Instrumenter::text_of(Span span) const {
  std::string text;
  for (std::size_t token = span.first; token < std::min(span.end, code_.tokens().size()); ++token) {
    if (token > span.first && code_.end_of(token - 1) < code_.tokens()[token].offset) text += ' ';
    text += code_.text_between(token, token);
  }
  return text;
}

std::string Instrumenter::key_of(const Variable& variable) const {
  std::string name = text_of({variable.token, variable.token + 1});
  if (variable.home <= Home::field) return name;
  return fmt::format("{} {} {}", name, line_of(variable.token), line_of(variable.scope_end - 1));
}

std::vector<const Variable*> Instrumenter::declared_in(Span span, Home home) const {
  std::vector<const Variable*> declared;
  for (const Variable& each : outline_.variables) {
    if (each.home == home && each.token >= span.first && each.token < span.end &&
        each.scope_end > span.end && at(each.token) == each.name)
      declared.push_back(&each);
  }
  return declared;
}

std::vector<const Variable*> Instrumenter::fields_of(const Record& record) const {
  return declared_in({record.open, code_.partner(record.open)}, Home::field);
}

const Function* Instrumenter::function_around(std::size_t token) const {
  const auto found = std::find_if(
      outline_.functions.rbegin(), outline_.functions.rend(),
      [&](const Function& each) { return each.body <= token && token < each.tokens.end; });
  return found == outline_.functions.rend() ? nullptr : &*found;
}

Span Instrumenter::head_of(const Statement& loop) const {
  const std::size_t open = at(loop.first) == "do" ? code_.partner(loop.last - 1) : loop.first + 1;
  return at(open) == "(" && code_.partner(open) <= loop.last ? Span{open + 1, code_.partner(open)}
                                                             : Span();
}

void Instrumenter::show_result(const Statement& statement, std::string_view show) {
  if (at(statement.first) != "return") return;
  const Function* const function = function_around(statement.first);
  if (function == nullptr || function->name == "main") return;
  const std::string type = text_of(function->result);
  if (type.empty() || is_listed(type, "void auto") || at(statement.last) != ";") return;
  // The brackets keep `return a, b;` one expression.
  const bool is_list = at(statement.first + 1) == "{";
  instead(statement.first, fmt::format("{{ {} plegma_result = {}", type, is_list ? "" : "("),
          Purpose::value);
  instead(statement.last, fmt::format("{}; {} return plegma_result; }}", is_list ? "" : ")", show),
          Purpose::value);
}

}  // namespace plegma
