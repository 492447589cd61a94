#include "syntax/stores.hpp"

#include "syntax/operands.hpp"
#include "syntax/words.hpp"
#include "util/lookup.hpp"
#include "util/strings.hpp"

namespace plegma {
namespace {

class CellFinder : Operands {
 public:
  CellFinder(const OutlinedCode& source, const Statement& statement)
      : Operands(source.code, source.outline),
        span_{statement.first, statement.last + 1},
        changed_(variables_stored_in(source, span_)) {}

  std::vector<StoredCell> find() const {
    std::vector<StoredCell> cells;
    for (std::size_t token = span_.first; token < span_.end; ++token) {
      // What follows such an operator may not run, and its index may then be a wrong one.
      if (is_at(token, words::kConnectives) || at(token) == "?") break;
      const Variable* const array = variable_at(token);
      if (array == nullptr || array->token == token || at(token + 1) != "[") continue;
      const StoredCell cell = cell_at(*array, token);
      const auto may_differ = [&](Span index) { return !is_stable(index, *array); };
      if (!cell.indices.empty() && is_stored(cell) && !any_in(cell.indices, may_differ))
        cells.push_back(cell);
    }
    return cells;
  }

 private:
  StoredCell cell_at(const Variable& array, std::size_t name) const {
    StoredCell cell{&array, {name, name + 1}, {}};
    while (at(cell.tokens.end) == "[" && code_.partner(cell.tokens.end) < span_.end &&
           std::ssize(cell.indices) < array.dimensions) {
      for (const Span index : code_.arguments_at(cell.tokens.end)) cell.indices.push_back(index);
      cell.tokens.end = code_.after(cell.tokens.end);
    }
    return cell;
  }

  bool is_stored(const StoredCell& cell) const {
    const std::size_t before = cell.tokens.first - 1;
    return is_changed_at(code_, cell.tokens.first) || (at(before) == "&" && !is_binary(before)) ||
           (at(before) == ">>" && is_stream(before)) ||
           is_listed(call_around(cell.tokens.first), words::kCallsThatAssign) ||
           (cell.tokens.first == span_.first && at(cell.tokens.end) == ".");
  }

  bool is_stable(Span index, const Variable& array) const {
    for (std::size_t token = index.first; token < index.end; ++token) {
      const bool is_call = code_.is_word(token) && variable_at(token) == nullptr;
      if (is_call || is_changed_at(code_, token) || variable_at(token) == &array ||
          count_in(changed_, variable_at(token)) > 0)
        return false;
    }
    return index.first < index.end;
  }

  const Span span_;
  const std::vector<const Variable*> changed_;
};

}  // namespace

std::vector<const Variable*> variables_stored_in(const OutlinedCode& source, Span span) {
  const Operands operands(source.code, source.outline);
  std::vector<const Variable*> stored;
  for (std::size_t token = span.first; token < span.end; ++token) {
    const Variable* const variable = operands.variable_at(token);
    if (variable != nullptr && is_changed_at(source.code, token) && count_in(stored, variable) == 0)
      stored.push_back(variable);
  }
  return stored;
}

std::vector<StoredCell> cells_stored_in(const OutlinedCode& source, const Statement& statement) {
  const bool is_plain = statement.kind == Statement::Kind::simple && statement.inside.empty() &&
                        !is_listed(source.code.at(statement.first), words::kJumps);
  return is_plain ? CellFinder(source, statement).find() : std::vector<StoredCell>();
}

}  // namespace plegma
