// Edits of the order in which loops visit their values.
#include <fmt/format.h>

#include "mutation/edit.hpp"
#include "util/strings.hpp"

namespace plegma {
namespace {

bool is_loop(const SourceCode& code, const Statement& statement) {
  return statement.kind == Statement::Kind::loop && statement.inside.size() == 1 &&
         !is_listed(code.at(statement.first), "while do repeat");
}

Span head_of(const Statement& loop) {
  return {loop.first, loop.inside.front().first};
}

/// The loop that is the whole of this one's body, or null.
const Statement* nested_in(const SourceCode& code, const Statement& loop) {
  const Statement* body = &loop.inside.front();
  if (body->kind == Statement::Kind::block && body->inside.size() == 1) body = body->inside.data();
  return is_loop(code, *body) ? body : nullptr;
}

/// Whether the inner head names the first variable of the outer one, which is its counter.
bool depends_on(const SourceCode& code, const Outline& outline, Span inner, Span outer) {
  std::size_t counter = outer.first + 1;
  while (counter < outer.end && outline.find(code.at(counter), counter) == nullptr) ++counter;
  for (std::size_t token = inner.first; token < inner.end; ++token) {
    if (code.at(token) == code.at(counter)) return true;
  }
  return false;
}

void swap_with_inner_loops(const SourceCode& code, const Outline& outline, const Statement& outer,
                           std::vector<Edit>& edits) {
  const auto text_of = [&](Span span) { return code.text_between(span.first, span.end - 1); };
  const Span head = head_of(outer);
  for (const Statement* inner = nested_in(code, outer);
       inner != nullptr && !depends_on(code, outline, head_of(*inner), head);
       inner = nested_in(code, *inner)) {
    const Span other = head_of(*inner);
    const std::size_t between = code.end_of(head.end - 1);
    edits.push_back({Edit::Kind::swap, 2, outer.first, code.tokens()[head.first].offset,
                     code.end_of(other.end - 1),
                     text_of(other) +
                         code.text().substr(between, code.tokens()[other.first].offset - between) +
                         text_of(head),
                     text_of(head), text_of(other)});
  }
}

/// `for (i = A; i < B; i++)` becomes `for (i = B - 1; i >= A; i--)`, and one that counts down to
/// `>= A` counts up.
void reverse(const SourceCode& code, const Statement& loop, std::vector<Edit>& edits) {
  const std::size_t close = head_of(loop).end - 1;
  std::size_t equals = loop.first;
  while (equals < close && code.at(equals) != "=") ++equals;
  std::size_t semicolon = equals;
  while (semicolon < close && !is_listed(code.at(semicolon), "; ,")) ++semicolon;
  const std::string_view counter = code.at(equals - 1);
  const std::string_view test = code.at(semicolon + 2);
  const bool has_plain_step =
      code.at(close - 3) == ";" && (code.at(close - 1) == counter || code.at(close - 2) == counter);
  if (code.at(semicolon) != ";" || code.at(semicolon + 1) != counter ||
      !is_listed(test, "< <= >=") || !has_plain_step)
    return;
  const std::string start = code.text_between(equals + 1, semicolon - 1);
  const std::string end = code.text_between(semicolon + 3, close - 4);
  if (contains_any(end, {"&&", "||"})) return;
  edits.push_back(replacing(code, {equals - 1, close},
                            test == ">="
                                ? fmt::format("{0} = {1}; {0} <= {2}; {0}++", counter, end, start)
                                : fmt::format("{0} = {1}{3}; {0} >= {2}; {0}--", counter, end,
                                              start, test == "<" ? " - 1" : ""),
                            3));
}

}  // namespace

void add_loop_edits(const SourceCode& code, const Outline& outline, std::vector<Edit>& edits) {
  for_each_statement(outline.bodies, [&](const Statement& statement, const Statement* /*parent*/) {
    if (!is_loop(code, statement)) return;
    swap_with_inner_loops(code, outline, statement, edits);
    reverse(code, statement, edits);
  });
}

}  // namespace plegma
