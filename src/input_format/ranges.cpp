#include "input_format/ranges.hpp"

#include "util/lookup.hpp"

namespace plegma::input_format {
namespace {

constexpr Number kEndless = Interval::kEndless;

Interval operator+(Interval left, Interval right) {
  return {left.low + right.low, left.high + right.high};
}

Interval operator-(Interval left, Interval right) {
  return {left.low - right.high, left.high - right.low};
}

bool has_zero(Interval interval) {
  return interval.low <= 0 && interval.high >= 0;
}

/// For an operation that is monotonic in each operand, and so has its extremes at the corners.
Interval at_corners(Op op, Interval left, Interval right) {
  const auto [low, high] =
      std::minmax({apply(op, left.low, right.low), apply(op, left.low, right.high),
                   apply(op, left.high, right.low), apply(op, left.high, right.high)});
  return {std::clamp(low, -kEndless, kEndless), std::clamp(high, -kEndless, kEndless)};
}

Interval quotient(Interval left, Interval right) {
  return has_zero(right) ? Interval() : at_corners(Op::divide, left, right);
}

Interval magnitude(Interval of) {
  return {std::max({of.low, -of.high, Number{0}}), std::max(-of.low, of.high)};
}

Interval power(Interval base, Interval exponent) {
  if (exponent.low < 0) return {};
  if (base.low >= 0) return at_corners(Op::power, base, exponent);
  const Number most = at_corners(Op::power, magnitude(base), exponent).high;
  const bool is_even = exponent.low == exponent.high && std::fmod(exponent.low, 2) == 0;
  return {is_even ? 0 : -most, most};
}

/// The greatest whole number up to this one, give or take a rounding error. std::floor is slower
/// than all the rest of choosing a value.
std::int64_t rounded_down(Number value) {
  constexpr Number kLargest = Bounds::kNoLimit - 1;
  if (std::fabs(value) > 1e30L) return value < 0 ? -Bounds::kNoLimit : Bounds::kNoLimit;
  value = std::clamp(value + 1e-7L, -kLargest, kLargest);
  const auto whole = static_cast<std::int64_t>(value);
  return whole > value ? whole - 1 : whole;
}

}  // namespace

Ranges::Ranges(const Format& format)
    : bounds_(format.variables.size()), ties_(format.variables.size()) {
  for (const Variable& variable : format.variables) {
    if (variable.kind != Variable::Kind::number)
      bounds_[units_.size()].low = variable.kind == Variable::Kind::count ? 0 : 1;
    units_.push_back(raised(10, variable.decimals));
  }
}

bool Ranges::is_whole(const Expression& expression) const {
  if (expression.op == Op::variable) return units_[expression.variable] == 1;
  return expression.op != Op::divide && expression.constant == std::floor(expression.constant) &&
         !any_in(expression.operands, [&](const Expression& each) { return !is_whole(each); });
}

void Ranges::add_rule(const Expression& left, Relation relation, const Expression& right) {
  if (relation == Relation::unequal) return;
  Rule rule{combine(Op::subtract, left, right), {}, variables_in(left, right)};
  rule.allowed = {relation == Relation::equal ? 0 : -kEndless,
                  relation == Relation::less && is_whole(rule.formula) ? Number{-1} : 0};
  rule.is_order = left.op == Op::variable && right.op == Op::variable &&
                  rule.variables.size() == 2 && relation != Relation::equal &&
                  is_whole(rule.formula);
  rule.is_strict = relation == Relation::less;
  const Rule& added = *rules_.emplace_back(std::make_shared<const Rule>(std::move(rule)));
  for (const VariableId id : added.variables) {
    if (added.variables.size() > 1) ties_[id].push_back(&added);
  }
}

Interval Ranges::interval_of(const Expression& expression) const {
  if (expression.is_constant()) return {expression.constant, expression.constant};
  if (const VariableId id = expression.variable; expression.op == Op::variable) {
    const auto [low, high] = bounds_[id];
    return {low == -Bounds::kNoLimit ? -kEndless : value_of(id, low),
            high == Bounds::kNoLimit ? kEndless : value_of(id, high)};
  }
  const Interval left = interval_of(expression.operands.front());
  if (expression.op == Op::absolute) return magnitude(left);
  const Interval right = interval_of(expression.operands.back());
  switch (expression.op) {
    case Op::add:
      return left + right;
    case Op::subtract:
      return left - right;
    case Op::divide:
      return quotient(left, right);
    case Op::power:
      return power(left, right);
    case Op::remainder:
      return {std::min<Number>(right.low, 0), std::max<Number>(right.high, 0)};
    default:
      return at_corners(expression.op, left, right);
  }
}

bool Ranges::constrain(const Expression& expression, Interval to) {
  const Interval now = interval_of(expression);
  if (to.low <= now.low && to.high >= now.high) return true;
  if (expression.op == Op::variable) {
    const Number unit = units_[expression.variable];
    return narrow(expression.variable,
                  {-rounded_down(-to.low * unit), rounded_down(to.high * unit)});
  }
  constexpr Number kRoundingError = 1e-9L;
  if (to.low > now.high + kRoundingError || to.high < now.low - kRoundingError) return false;
  return expression.is_constant() || constrain_operands(expression, to);
}

bool Ranges::constrain_operands(const Expression& expression, Interval to) {
  const Expression& first = expression.operands.front();
  const Expression& second = expression.operands.back();
  const Interval left = interval_of(first);
  const Interval right = interval_of(second);
  switch (expression.op) {
    case Op::add:
      return constrain(first, to - right) && constrain(second, to - left);
    case Op::subtract:
      return constrain(first, to + right) && constrain(second, left - to);
    case Op::multiply:
      return constrain(first, quotient(to, right)) && constrain(second, quotient(to, left));
    case Op::divide:
      return constrain(first, at_corners(Op::multiply, to, right));
    case Op::minimum:
      return constrain(first, {to.low, right.low > to.high ? to.high : kEndless}) &&
             constrain(second, {to.low, left.low > to.high ? to.high : kEndless});
    case Op::maximum:
      return constrain(first, {right.high < to.low ? to.low : -kEndless, to.high}) &&
             constrain(second, {left.high < to.low ? to.low : -kEndless, to.high});
    case Op::absolute:
      return constrain(first, {left.low > -to.low ? std::max(to.low, -to.high) : -to.high,
                               left.high < to.low ? std::min(-to.low, to.high) : to.high});
    case Op::power: {
      if (right.low < 1 || to.high < 1) return true;
      const Number root = std::pow(to.high, 1 / right.low) + 1e-6L;
      return left.low < 0 && std::fmod(right.low, 2) != 0 ? true : constrain(first, {-root, root});
    }
    default:
      return true;
  }
}

bool Ranges::settle() {
  // Rules such as A < B and B < A would narrow each other by 1 for ever.
  constexpr int kMostRounds = 30;
  for (int round = 0; round < kMostRounds; ++round) {
    const std::size_t before = trail_.size();
    if (any_in(rules_, [&](const auto& rule) { return !apply_rule(*rule); })) return false;
    if (trail_.size() == before) break;
  }
  return true;
}

// An order between two values of a row is applied for every row, so it is done in integers.
bool Ranges::apply_rule(const Rule& rule) {
  if (!rule.is_order) return constrain(rule.formula, rule.allowed);
  const VariableId lower = rule.variables.front();
  const VariableId higher = rule.variables.back();
  const auto step = static_cast<std::int64_t>(rule.is_strict);
  const std::int64_t most = bounds_[higher].high;
  const std::int64_t least = bounds_[lower].low;
  return (most == Bounds::kNoLimit || narrow(lower, {-Bounds::kNoLimit, most - step})) &&
         (least == -Bounds::kNoLimit || narrow(higher, {least + step, Bounds::kNoLimit}));
}

bool Ranges::spread(VariableId changed, VariableId last_chosen, int depth) {
  constexpr int kDeepest = 4;
  for (const Rule* rule : ties_[changed]) {
    if (!any_in(rule->variables, [&](VariableId id) { return id > last_chosen && id != changed; }))
      continue;
    const std::size_t start = trail_.size();
    if (!apply_rule(*rule)) return false;
    for (std::size_t at = start, end = trail_.size(); at < end && depth < kDeepest; ++at) {
      if (!spread(trail_[at].first, last_chosen, depth + 1)) return false;
    }
  }
  return true;
}

}  // namespace plegma::input_format
