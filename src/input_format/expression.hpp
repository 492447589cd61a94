// A formula in a count or a constraint, such as N*(N-1)/2.
#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <string>
#include <utility>
#include <vector>

namespace plegma::input_format {

/// It holds every 64-bit integer exactly, and the product of two cannot overflow.
using Number = long double;

/// An index into Format::variables.
using VariableId = int;
constexpr int kNone = -1;

enum class Op {
  constant,
  variable,
  add,
  subtract,
  multiply,
  divide,
  remainder,
  power,
  minimum,
  maximum,
  absolute,
  sum
};

struct Expression {
  Op op = Op::constant;
  Number constant = 0;
  std::string text{};  // in plain ASCII signs, however it was typed
  std::string name{};  // of a variable
  VariableId variable = kNone;
  std::vector<Expression> operands{};

  bool is_constant() const { return op == Op::constant; }
  bool is(VariableId id) const { return op == Op::variable && variable == id; }
};

/// By multiplying, which is exact for 10^18 and gives the same on every machine.
inline Number raised(Number base, Number exponent) {
  constexpr Number kLargestExponent = 400;
  const auto times = static_cast<int>(std::min(kLargestExponent, std::fabs(exponent)));
  Number result = 1;
  for (int done = 0; done < times; ++done) result *= base;
  return exponent < 0 ? 1 / result : result;
}

/// By variable, the value that it last held. A word's value is its length.
struct Values {
  std::vector<std::int64_t> units;  // of its last decimal place: with two decimals, 1.5 is 150
  std::vector<int> decimals;

  void add(int decimal_places) {
    units.push_back(0);
    decimals.push_back(decimal_places);
  }
  Number operator[](VariableId id) const {
    return decimals[id] == 0 ? units[id] : units[id] / raised(10, decimals[id]);
  }
};

inline Number apply(Op op, Number left, Number right) {
  switch (op) {
    case Op::add:
      return left + right;
    case Op::subtract:
      return left - right;
    case Op::multiply:
      return left * right;
    case Op::divide:
      return left / right;
    case Op::remainder:
      return left - std::floor(left / right) * right;
    case Op::power:
      return raised(left, right);
    case Op::minimum:
      return std::min(left, right);
    case Op::maximum:
      return std::max(left, right);
    default:
      return std::fabs(left);
  }
}

/// Precondition: it has no sum.
inline Number evaluate(const Expression& expression, const Values& values) {
  if (expression.op == Op::constant) return expression.constant;
  if (expression.op == Op::variable) return values[expression.variable];
  return apply(expression.op, evaluate(expression.operands.front(), values),
               evaluate(expression.operands.back(), values));
}

inline Expression constant(Number value, std::string text = "") {
  return {Op::constant, value, std::move(text)};
}

/// An operation on constants becomes a constant. One with a single operand ignores `right`.
inline Expression combine(Op op, Expression left, Expression right = {}, std::string text = "") {
  if (left.is_constant() && right.is_constant()) {
    // 1.1*10^5 is meant to be whole, though 1.1 is not exact in binary.
    const Number value = apply(op, left.constant, right.constant);
    const bool is_whole = std::fabs(value - std::round(value)) < 1e-17L * std::fabs(value);
    return constant(is_whole ? std::round(value) : value, std::move(text));
  }
  Expression whole{op, 0, std::move(text)};
  whole.operands.push_back(std::move(left));
  if (op != Op::absolute && op != Op::sum) whole.operands.push_back(std::move(right));
  return whole;
}

/// Calls `visit` on each place where the expression names a variable.
template <class AnyExpression, class Visit>
void for_each_variable(AnyExpression& expression, const Visit& visit) {
  if (expression.op == Op::variable) visit(expression);
  for (auto& operand : expression.operands) for_each_variable(operand, visit);
}

/// Each once.
inline std::vector<VariableId> variables_in(const Expression& first,
                                            const Expression& second = {}) {
  std::vector<VariableId> ids;
  for (const Expression* each : {&first, &second}) {
    for_each_variable(*each, [&](const Expression& leaf) {
      if (std::count(ids.begin(), ids.end(), leaf.variable) == 0) ids.push_back(leaf.variable);
    });
  }
  return ids;
}

}  // namespace plegma::input_format
