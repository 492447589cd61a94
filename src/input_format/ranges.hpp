// The values that each variable may still take, given those that are already chosen.
//
// Each constraint is a rule that keeps a formula within an interval: L <= R says that L-R is at
// most 0. Interval arithmetic then works backwards from the rule to its variables. With R <= N and
// N = 10, R is at most 10, and so is L. So a generator that chooses L first leaves room for R.
//
// A range never loses a legal value of a row that exists, but it may keep an illegal one, as for
// U != V. So the generator also checks each value exactly.
#pragma once

#include <cstdint>
#include <memory>

#include "input_format/format.hpp"

namespace plegma::input_format {

/// In a variable's units.
struct Bounds {
  static constexpr std::int64_t kNoLimit = INT64_MAX;

  std::int64_t low = -kNoLimit;
  std::int64_t high = kNoLimit;

  bool contains(std::int64_t units) const { return units >= low && units <= high; }
  /// One less than the number of its values.
  std::uint64_t span() const {
    return static_cast<std::uint64_t>(high) - static_cast<std::uint64_t>(low);
  }
};

struct Interval {
  /// It stands for infinity, and unlike that gives 0 when multiplied by 0.
  static constexpr Number kEndless = 1e300L;

  Number low = -kEndless;
  Number high = kEndless;
};

/// Each function that returns a bool returns false if no value is left for some variable. The
/// ranges are then of no use until they are rolled back.
class Ranges {
 public:
  /// With no rules yet.
  explicit Ranges(const Format& format);

  void add_rule(const Expression& left, Relation relation, const Expression& right);

  const Bounds& of(VariableId id) const { return bounds_[id]; }
  Interval interval_of(const Expression& expression) const;
  Number value_of(VariableId id, std::int64_t units) const {
    return units_[id] == 1 ? units : units / units_[id];
  }

  /// These two leave the other variables as they are, until `settle`.
  bool narrow(VariableId id, Bounds to) {
    Bounds& own = bounds_[id];
    if (to.low <= own.low && to.high >= own.high) return true;
    if (to.low > to.high || to.low > own.high || to.high < own.low) return false;
    trail_.emplace_back(id, own);
    own = {std::max(own.low, to.low), std::min(own.high, to.high)};
    return true;
  }
  bool constrain(const Expression& expression, Interval to);
  /// Applies every rule until nothing changes.
  bool settle();

  /// Chooses a value, and applies the rules that tie it to later variables. Precondition: the
  /// earlier variables of those rules are chosen.
  bool choose(VariableId id, std::int64_t units) {
    return narrow(id, {units, units}) && (ties_[id].empty() || spread(id, id, 0));
  }

  std::size_t checkpoint() const { return trail_.size(); }
  void roll_back(std::size_t checkpoint) {
    for (; trail_.size() > checkpoint; trail_.pop_back())
      bounds_[trail_.back().first] = trail_.back().second;
  }

 private:
  struct Rule {
    Expression formula;
    Interval allowed;
    std::vector<VariableId> variables;
    bool is_order = false;  // only L <= R or L < R, for two whole numbers
    bool is_strict = false;
  };

  bool apply_rule(const Rule& rule);

  bool is_whole(const Expression& expression) const;
  bool constrain_operands(const Expression& expression, Interval to);
  bool spread(VariableId changed, VariableId last_chosen, int depth);

  std::vector<Number> units_;  // in 1
  std::vector<Bounds> bounds_;
  std::vector<std::shared_ptr<const Rule>> rules_;
  std::vector<std::vector<const Rule*>> ties_;        // by variable, its rules that have another
  std::vector<std::pair<VariableId, Bounds>> trail_;  // what was narrowed, and from what
};

}  // namespace plegma::input_format
