// What `input` and `constraints` in problem.yaml say, once they are parsed. docs/input-format.md
// has the notation. The parser and the reader are also the validator that is exported to judges,
// so they are headers in C++17 that need no library.
//
//     N M                  variables 1 and 2, in loop 0, which is the whole input
//     A[N]                 loop 1, with its row number i and the variable A
//     repeat M: U V        loop 2, with its row number i and the variables U and V
#pragma once

#include <array>
#include <optional>
#include <string_view>

#include "input_format/expression.hpp"

namespace plegma::input_format {

/// An index into Format::loops.
using LoopId = int;
constexpr LoopId kWholeInput = 0;

enum class Relation { less, at_most, equal, unequal };

template <class Value>
bool holds(Value left, Relation relation, Value right) {
  if (relation == Relation::at_most) return left <= right;
  if (relation == Relation::less) return left < right;
  return (left == right) == (relation == Relation::equal);
}

inline std::string sign_of(Relation relation) {
  constexpr std::array kSigns{" < ", " <= ", " = ", " != "};
  return kSigns.at(static_cast<std::size_t>(relation));
}

/// `>` and `>=` are stored with their sides swapped.
struct Comparison {
  Expression left;
  Relation relation;
  Expression right;
  bool is_guess = false;
  bool is_implied = false;  // by a trait, so it is not shown
  /// A guessed limit such as N <= 20. It says what to generate, and no input is refused for it.
  bool is_soft = false;

  std::string text() const { return left.text + sign_of(relation) + right.text; }
  bool holds_for(const Values& values) const {
    return holds(evaluate(left, values), relation, evaluate(right, values));
  }

  /// The other side, if the variable stands alone on one side and is bounded by it. Otherwise null.
  const Expression* lower_bound_of(VariableId id) const { return bound_of(id, right, left); }
  const Expression* upper_bound_of(VariableId id) const { return bound_of(id, left, right); }

 private:
  const Expression* bound_of(VariableId id, const Expression& own, const Expression& other) const {
    if (relation == Relation::equal && other.is(id)) return &own;
    return relation != Relation::unequal && own.is(id) ? &other : nullptr;
  }
};

/// A comparison that has `sum(...)` alone on one side. The sum is over the rows of a loop.
struct Total {
  Comparison comparison;

  bool is_sum_first() const { return comparison.left.op == Op::sum; }
  const Expression& term() const {
    return (is_sum_first() ? comparison.left : comparison.right).operands.front();
  }
  const Expression& bound() const { return is_sum_first() ? comparison.right : comparison.left; }
  bool holds_for(Number sum, const Values& values) const {
    const Number other = evaluate(bound(), values);
    return is_sum_first() ? holds(sum, comparison.relation, other)
                          : holds(other, comparison.relation, sum);
  }
};

/// What holds of all the rows of a loop together.
struct Trait {
  enum class Kind { distinct, sorted, reverse_sorted, once, simple, connected, tree, acyclic };

  Kind kind;
  std::vector<VariableId> variables;
  std::string text;  // as it was written; two traits share one, as in increasing(A)
  bool is_guess = false;
  Expression low{};  // of a graph's vertices
  Expression high{};
  std::vector<std::string> letters{};  // that are there once

  bool is_of_graph() const { return kind >= Kind::simple; }
};

struct Variable {
  /// The last two are not in the input: a loop's row number, and the length of an open loop.
  enum class Kind { number, word, row, count };

  std::string name;
  Kind kind;
  LoopId loop;
  int alternative = kNone;  // the command that it is part of
  int decimals = 0;
  std::vector<std::string> letters{};  // if none, any
  std::vector<std::string> choices{};  // whole words; if none, any
  std::string declaration{};           // of those three, such as letters(S, "ab")
  bool is_declaration_guessed = false;
  /// Each belongs to the last of its variables, as it can be checked once that is read.
  std::vector<Comparison> comparisons{};
  std::vector<Total> totals{};

  bool is_written() const { return kind == Kind::number || kind == Kind::word; }
};

/// A list, or lines that are repeated.
struct Loop {
  LoopId parent = kNone;
  Expression count = constant(1);
  VariableId row = kNone;
  /// Set if the count is not in the input. A list then ends with its line, and repeated lines at
  /// `end_mark`, or with the input if there is none.
  VariableId open_count = kNone;
  std::vector<std::string> end_mark{};
  std::vector<VariableId> variables{};  // its own, and not those of inner loops
  /// Those of an earlier loop of the same length, which a constraint takes row by row.
  std::vector<VariableId> parallel{};
  std::vector<Trait> traits{};
  bool is_list = false;
};

/// A fixed word, a variable, or a list of a variable's values.
struct Item {
  std::string literal{};
  VariableId variable = kNone;
  LoopId list = kNone;
};

struct Block {
  /// A choice is one of the lines in `body`, each of which starts with its own fixed word.
  enum class Kind { line, repeat, choice };

  Kind kind = Kind::line;
  std::vector<Item> items{};
  LoopId loop = kNone;
  std::vector<Block> body{};
};

struct Format {
  std::vector<Variable> variables;  // in the order of the input
  std::vector<Loop> loops{Loop()};
  std::vector<Block> blocks;
  /// What it was parsed from.
  std::string input_text;
  std::string constraints_text;

  /// Whether `inner` is `outer`, or lies in it.
  bool is_within(LoopId inner, LoopId outer) const {
    while (inner != kNone && inner != outer) inner = loops[inner].parent;
    return inner == outer;
  }

  /// Whether the expression keeps one value through all the rows of a loop.
  bool is_fixed_in(const Expression& expression, LoopId loop) const {
    const std::vector<VariableId> ids = variables_in(expression);
    return std::all_of(ids.begin(), ids.end(), [&](VariableId id) {
      return variables[id].loop != loop && is_within(loop, variables[id].loop);
    });
  }
};

struct StatedBounds {
  std::optional<Expression> low;
  std::optional<Expression> high;
};

/// The least and the greatest value that comparisons give to any of these variables of one loop,
/// such as 1 and N for `1 <= U < V <= N`. A bound with a variable is preferred to a constant.
inline StatedBounds stated_bounds(const Format& format, const std::vector<VariableId>& ids) {
  StatedBounds bounds;
  for (const VariableId id : ids) {
    const Variable& variable = format.variables[id];
    for (const Comparison& each : variable.comparisons) {
      const auto offer = [&](const Expression* bound, Op step, std::optional<Expression>& best) {
        if (bound == nullptr || each.is_soft || !format.is_fixed_in(*bound, variable.loop)) return;
        if (best && (!best->is_constant() || bound->is_constant())) return;
        best = each.relation == Relation::less ? combine(step, *bound, constant(1)) : *bound;
      };
      offer(each.lower_bound_of(id), Op::add, bounds.low);
      offer(each.upper_bound_of(id), Op::subtract, bounds.high);
    }
  }
  return bounds;
}

}  // namespace plegma::input_format
