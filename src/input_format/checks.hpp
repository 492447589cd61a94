// Checks a value against its variable's comparisons. Nearly all of those have a whole number or a
// variable on each side, and are checked in integers, which is several times quicker than
// `evaluate`.
#pragma once

#include "input_format/format.hpp"

namespace plegma::input_format {

inline Values values_for(const Format& format) {
  Values values;
  for (const Variable& variable : format.variables) values.add(variable.decimals);
  return values;
}

class Checks {
 public:
  /// The format must outlive this.
  explicit Checks(const Format& format) : checks_(format.variables.size()) {
    const auto is_plain = [&](const Expression& side) {
      if (side.op == Op::variable) return format.variables[side.variable].decimals == 0;
      return side.is_constant() && std::fabs(side.constant) < 9e18L &&
             side.constant == std::floor(side.constant);
    };
    const auto side_of = [](const Expression& side) {
      return Side{side.variable, static_cast<std::int64_t>(side.constant)};
    };
    for (std::size_t id = 0; id < checks_.size(); ++id) {
      for (const Comparison& each : format.variables[id].comparisons) {
        if (each.is_soft) continue;
        const bool are_plain = is_plain(each.left) && is_plain(each.right);
        checks_[id].push_back({&each, each.relation, are_plain,
                               are_plain ? side_of(each.left) : Side(),
                               are_plain ? side_of(each.right) : Side()});
      }
    }
  }

  /// Null if the variable's value meets them all.
  const Comparison* first_broken(VariableId id, const Values& values) const {
    for (const Check& check : checks_[id]) {
      const bool is_met = check.is_plain
                              ? holds(check.left.in(values), check.relation, check.right.in(values))
                              : check.comparison->holds_for(values);
      if (!is_met) return check.comparison;
    }
    return nullptr;
  }

 private:
  struct Side {
    VariableId variable = kNone;
    std::int64_t constant = 0;

    std::int64_t in(const Values& values) const {
      return variable == kNone ? constant : values.units[variable];
    }
  };

  struct Check {
    const Comparison* comparison;
    Relation relation;
    bool is_plain;
    Side left;
    Side right;
  };

  std::vector<std::vector<Check>> checks_;  // by variable
};

}  // namespace plegma::input_format
