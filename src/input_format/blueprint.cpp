#include "input_format/blueprint.hpp"

#include "input_format/checks.hpp"
#include "input_format/constraints.hpp"
#include "input_format/observing.hpp"

namespace plegma::input_format {
namespace {

/// A count with no limit can be asked for up to here. A larger bound on an interval's ends is
/// taken for a coordinate, and not for a count.
constexpr std::int64_t kLargestCount = 10'000'000;

Expression minus(Expression left, Expression right) {
  return combine(Op::subtract, std::move(left), std::move(right));
}

Expression times(Expression left, Expression right) {
  return combine(Op::multiply, std::move(left), std::move(right));
}

/// A trait limits how many rows there can be: N different values need a range of N.
void add_rules_of(const Trait& trait, const Loop& loop, const Format& format, Ranges& ranges) {
  using enum Trait::Kind;
  const Expression span = minus(trait.high, trait.low);
  if (trait.kind == connected) ranges.add_rule(span, Relation::at_most, loop.count);
  if (trait.kind == tree) ranges.add_rule(span, Relation::equal, loop.count);
  if (trait.kind == simple) {
    ranges.add_rule(times(constant(2), loop.count), Relation::at_most,
                    times(span, minus(span, constant(-1))));
  }
  const Variable& first = format.variables[trait.variables.front()];
  if (trait.kind != distinct || trait.variables.size() > 1 || first.alternative != kNone ||
      first.kind != Variable::Kind::number)
    return;
  if (const auto [low, high] = stated_bounds(format, trait.variables); low && high) {
    ranges.add_rule(minus(loop.count, constant(1)), Relation::at_most,
                    times(minus(*high, *low), constant(raised(10, first.decimals))));
  }
}

/// A limit on a sum of positive terms limits each term, and their number.
void add_rules_of(const Total& total, const Variable& last, const Format& format, Ranges& ranges) {
  const Number least = ranges.interval_of(total.term()).low;
  if (least < 0 || (!total.is_sum_first() && total.comparison.relation != Relation::equal)) return;
  ranges.add_rule(total.term(), Relation::at_most, total.bound());
  if (last.alternative != kNone) return;
  ranges.add_rule(times(constant(least), format.loops[last.loop].count), Relation::at_most,
                  total.bound());
}

void settle_or_refuse(Ranges& ranges) {
  if (ranges.settle()) return;
  throw Error(
      say({"no input can meet all the constraints; look for two that contradict each other",
           "καμία είσοδος δεν τηρεί όλους τους περιορισμούς· ψάξε για δύο που αντιφάσκουν"}));
}

Ranges ranges_of(const Format& format, bool takes_guesses) {
  Ranges ranges(format);
  for (const Variable& variable : format.variables) {
    for (const Comparison& each : variable.comparisons) {
      if (!each.is_soft && (takes_guesses || !each.is_guess))
        ranges.add_rule(each.left, each.relation, each.right);
    }
  }
  for (const Loop& loop : format.loops) {
    ranges.add_rule(constant(0), Relation::at_most, loop.count);
    for (const Trait& trait : loop.traits) {
      if (takes_guesses || !trait.is_guess) add_rules_of(trait, loop, format, ranges);
    }
  }
  settle_or_refuse(ranges);
  for (const Variable& variable : format.variables) {
    for (const Total& total : variable.totals) add_rules_of(total, variable, format, ranges);
  }
  settle_or_refuse(ranges);
  return ranges;
}

/// The soft limits of a variable, or else the samples' values with some room around them.
Bounds usual_bounds(const Format& format, VariableId id, const std::optional<Bounds>& seen) {
  const Variable& variable = format.variables[id];
  const auto [least, most] = seen.value_or(Bounds{1, 1});
  const std::int64_t reach =
      std::max<std::int64_t>(rounded_up(std::max({most, -(least + 1), std::int64_t{0}})), 10);
  Bounds usual{least < 0 ? -reach : std::min<std::int64_t>(least, 1), reach};
  for (const Comparison& each : variable.comparisons) {
    const auto units = [&](const Expression* bound) {
      return std::llround(bound->constant * raised(10, variable.decimals));
    };
    if (!each.is_soft) continue;
    if (const Expression* const low = each.lower_bound_of(id)) usual.low = units(low);
    if (const Expression* const high = each.upper_bound_of(id)) usual.high = units(high);
  }
  return usual;
}

/// The variable that an equation ties a word's length to, as N in len(S) = N; or else itself.
std::vector<VariableId> length_of(const Variable& word, VariableId id) {
  for (const Comparison& each : word.comparisons) {
    if (const Expression* const other = each.upper_bound_of(id);
        other != nullptr && each.relation == Relation::equal)
      return variables_in(*other);
  }
  return {id};
}

/// Fills in what the comparisons between its two values say.
void read_order(const Variable& to, Pair& pair) {
  for (const Comparison& each : to.comparisons) {
    const bool rises = each.left.is(pair.from) && each.right.is(pair.to);
    if (!rises && !(each.left.is(pair.to) && each.right.is(pair.from))) continue;
    if (each.relation == Relation::less || each.relation == Relation::unequal)
      pair.may_be_loop = false;
    if (each.relation != Relation::unequal) pair.order = rises ? 1 : -1;
  }
}

}  // namespace

Blueprint::Blueprint(Format described, const std::vector<std::string>& samples)
    : format(std::move(described)),
      ranges(ranges_of(format, true)),
      usual_ceilings_(format.variables.size()) {
  find_pairs();
  find_counts();
  bound_the_rest(samples);
  find_sizes();
  find_free_rows(format.blocks);
}

void Blueprint::find_pairs() {
  for (const Loop& loop : format.loops) {
    const auto graph =
        std::find_if(loop.traits.begin(), loop.traits.end(), std::mem_fn(&Trait::is_of_graph));
    if (graph != loop.traits.end()) {
      Pair& edge = pairs.emplace_back(
          Pair{graph->variables.front(), graph->variables.back(), graph->low, graph->high});
      read_order(format.variables[std::max(edge.from, edge.to)], edge);
      continue;
    }
    for (std::size_t at = 1; loop.parent != kNone && at < loop.variables.size(); ++at) {
      Pair pair{loop.variables[at - 1], loop.variables[at], {}, {}};
      const auto [low, high] = stated_bounds(format, {pair.from, pair.to});
      const Variable& to = format.variables[pair.to];
      if (!low || !high || high->is_constant() || to.kind != Variable::Kind::number) continue;
      read_order(to, pair);
      const auto has_that_bound = [&, &most = high](VariableId id) {
        const std::optional<Expression> own = stated_bounds(format, {id}).high;
        return own && variables_in(*own) == variables_in(*most);
      };
      if (pair.order == 0 && !(has_that_bound(pair.from) && has_that_bound(pair.to))) continue;
      pair.low = *low;
      pair.high = *high;
      pair.is_edge = to.alternative == kNone && (pair.order == 0 || !pair.may_be_loop);
      pairs.push_back(std::move(pair));
      break;
    }
  }
}

void Blueprint::find_counts() {
  std::set<VariableId> found;
  const auto add = [&](const std::vector<VariableId>& ids) {
    found.insert(ids.begin(), ids.end());
  };
  for (const Loop& loop : format.loops) add(variables_in(loop.count));
  for (const Pair& pair : pairs) {
    const Number most = ranges.interval_of(pair.high).high;
    if (most <= kLargestCount || (pair.is_edge && most > Bounds::kNoLimit))
      add(variables_in(pair.high));
  }
  for (VariableId id = 0; id < std::ssize(format.variables); ++id) {
    const Variable& variable = format.variables[id];
    if (variable.kind == Variable::Kind::word && variable.choices.empty())
      add(length_of(variable, id));
  }
  for (const VariableId id : found) {
    if (format.variables[id].kind != Variable::Kind::row && ranges.of(id).span() > 0)
      counts.push_back(id);
  }
}

void Blueprint::bound_the_rest(const std::vector<std::string>& samples) {
  const Ranges stated = ranges_of(format, false);
  const std::vector<Observed> seen = observe(format, samples);
  for (VariableId id = 0; id < std::ssize(format.variables); ++id) {
    Variable& variable = format.variables[id];
    if (variable.kind == Variable::Kind::row || !variable.choices.empty()) continue;
    if (variable.kind == Variable::Kind::word && variable.letters.empty()) {
      variable.letters.assign(seen[id].letters.begin(), seen[id].letters.end());
      if (variable.letters.empty()) variable.letters = letters_in({"a-z"});
    }
    const Bounds usual = usual_bounds(format, id, seen[id].bounds);
    if (count_in(counts, id) > 0) {
      bound_count(id, usual, stated.of(id).high != Bounds::kNoLimit);
    } else {
      bound_value(id, usual);
    }
    settle_or_refuse(ranges);
  }
}

void Blueprint::bound_count(VariableId id, Bounds usual, bool has_limit) {
  const std::vector<Comparison>& comparisons = format.variables[id].comparisons;
  const bool has_low = any_in(
      comparisons, [&](const Comparison& each) { return each.lower_bound_of(id) != nullptr; });
  if (!has_low) ranges.narrow(id, {std::max<std::int64_t>(usual.low, 0)});
  if (has_limit) return;
  unlimited.push_back(id);
  usual_ceilings_[id] =
      any_in(comparisons, std::mem_fn(&Comparison::is_soft)) ? usual.high : kSmallSize;
  ranges.narrow(id, {0, kLargestCount});
}

void Blueprint::bound_value(VariableId id, Bounds usual) {
  const Bounds known = ranges.of(id);
  if (known.low != -Bounds::kNoLimit && known.high != Bounds::kNoLimit) return;
  unlimited.push_back(id);
  // Values that must all differ need room for as many as there are rows.
  const Loop& loop = format.loops[format.variables[id].loop];
  const bool is_distinct = any_in(loop.traits, [&](const Trait& trait) {
    return trait.kind == Trait::Kind::distinct && count_in(trait.variables, id) > 0;
  });
  std::int64_t room = 10;
  for (const VariableId count : is_distinct ? variables_in(loop.count) : std::vector<int>())
    room = std::max(room, 2 * std::min(ceiling_of(count), kLargestCount));
  if (known.low != -Bounds::kNoLimit) usual.low = known.low;
  if (known.high != Bounds::kNoLimit) {
    usual = {known.high < usual.low ? known.high - room : usual.low, known.high};
  } else if ((is_distinct || usual.high <= usual.low) && usual.low < Bounds::kNoLimit - room) {
    usual.high = std::max(usual.high, usual.low + room);
  }
  ranges.narrow(id, usual);
}

bool Blueprint::has_only_a_range(VariableId id) const {
  const Variable& variable = format.variables[id];
  const auto is_a_bound = [&](const Comparison& each) {
    const Expression* const low = each.lower_bound_of(id);
    const Expression* const bound = low != nullptr ? low : each.upper_bound_of(id);
    return bound != nullptr && format.is_fixed_in(*bound, variable.loop);
  };
  const auto mentions_it = [&](const Comparison& each) {
    return count_in(variables_in(each.left, each.right), id) > 0;
  };
  const auto depends_on_it = [&](const Variable& other) {
    return (&other != &variable && any_in(other.comparisons, mentions_it)) ||
           any_in(other.totals, [&](const Total& each) { return mentions_it(each.comparison); });
  };
  return variable.kind == Variable::Kind::number && variable.decimals == 0 &&
         std::all_of(variable.comparisons.begin(), variable.comparisons.end(), is_a_bound) &&
         !any_in(format.variables, depends_on_it);
}

void Blueprint::find_free_rows(const std::vector<Block>& blocks) {
  has_free_rows.resize(format.loops.size());
  for (const Block& block : blocks) {
    find_free_rows(block.body);
    for (const Item& item : block.items) {
      if (item.list != kNone) has_free_rows[item.list] = has_only_a_range(item.variable);
    }
    if (block.kind != Block::Kind::repeat || block.body.size() != 1) continue;
    const std::vector<Item>& row = block.body.front().items;
    has_free_rows[block.loop] =
        !row.empty() && format.loops[block.loop].end_mark.empty() &&
        std::all_of(row.begin(), row.end(), [&](const Item& item) {
          return item.variable != kNone && item.list == kNone && has_only_a_range(item.variable);
        });
  }
}

void Blueprint::find_sizes() {
  if (!counts.empty()) size = counts.front();
  for (const VariableId id : format.loops[kWholeInput].variables) {
    const Variable& variable = format.variables[id];
    if (size == kNone && variable.kind == Variable::Kind::number && variable.decimals == 0 &&
        ranges.of(id).low >= 0 && ranges.of(id).span() > 0)
      size = id;
  }
  if (size == kNone) return;
  for (const VariableId id : counts) {
    if (id != size && (second == kNone || ceiling_of(id) > ceiling_of(second))) second = id;
  }
  // Intervals are loose where a variable stands twice in a rule, so the two ends are searched for.
  const auto [low, high] = ranges.of(size);
  sizes.high = last_that(low, high, [&, high = high](std::int64_t least) {
    return allows({{size, {least, high}}});
  });
  sizes.low = last_that(low, sizes.high, [&, low = low](std::int64_t past) {
    return !allows({{size, {low, past - 1}}});
  });
  // They also miss a constraint such as N % 2 = 0.
  const auto is_ruled_out = [&](std::int64_t value) {
    Values values = values_for(format);
    values.units[size] = value;
    return any_in(format.variables[size].comparisons, [&](const Comparison& each) {
      return !each.is_soft && variables_in(each.left, each.right).size() == 1 &&
             !each.holds_for(values);
    });
  };
  for (int step = 0; step < 1'000 && sizes.low < sizes.high; ++step) {
    if (is_ruled_out(sizes.high)) {
      --sizes.high;
    } else if (is_ruled_out(sizes.low)) {
      ++sizes.low;
    }
  }
}

std::int64_t Blueprint::ceiling_of(VariableId count, Bounds bounds) const {
  const std::optional<std::int64_t> usual = usual_ceilings_[count];
  if (!usual) return bounds.high;
  // Another count may force it past its usual size, as N does the edges of a connected graph.
  return std::min(bounds.high, bounds.low < *usual ? *usual : bounds.low + kSmallSize);
}

std::int64_t Blueprint::ceiling_of(VariableId count) const {
  return ceiling_of(count, count == size ? sizes : ranges.of(count));
}

bool Blueprint::allows(const std::vector<std::pair<VariableId, Bounds>>& wishes) const {
  Ranges trial = ranges;
  return !any_in(wishes, [&](const auto& wish) {
    return !trial.narrow(wish.first, wish.second);
  }) && trial.settle();
}

std::optional<Extent> Blueprint::extent_at(std::int64_t first, std::int64_t others) const {
  Ranges trial = ranges;
  Extent extent{std::vector<std::int64_t>(format.variables.size())};
  const auto rows_of = [&](LoopId loop) {
    return trial.interval_of(format.loops[loop].count).high;
  };
  for (const VariableId id : counts.empty() && size != kNone ? std::vector{size} : counts) {
    // The rows of a loop share a sum equally.
    const LoopId loop = format.variables[id].loop;
    for (const VariableId neighbour : format.loops[loop].variables) {
      for (const Total& total : format.variables[neighbour].totals) {
        const Number share = trial.interval_of(total.bound()).high / std::max(rows_of(loop), 1.0L);
        if (total.is_sum_first()) trial.constrain(total.term(), {-Interval::kEndless, share});
      }
    }
    const Bounds bounds = trial.of(id);
    const std::int64_t count = extent.counts[id] =
        id == size ? first : std::clamp(others, bounds.low, ceiling_of(id, bounds));
    if (!trial.narrow(id, {count, count}) || !trial.settle()) return std::nullopt;
  }
  for (const Loop& loop : format.loops) {
    if (loop.row == kNone) continue;
    const Number rows = std::clamp(trial.interval_of(loop.count).high, 1.0L, kMostValues);
    trial.narrow(loop.row, {1, std::llround(rows)});
  }
  for (VariableId id = 0; id < std::ssize(format.variables); ++id) {
    const Variable& variable = format.variables[id];
    constexpr Number kLettersInAValue = 4;
    Number values = variable.is_written() ? 1 : 0;
    if (variable.kind == Variable::Kind::word && variable.choices.empty())
      values += trial.of(id).high / kLettersInAValue;
    for (LoopId loop = variable.loop; loop != kWholeInput; loop = format.loops[loop].parent)
      values *= std::min(rows_of(loop), 2 * kMostValues);
    extent.values += values;
  }
  return extent;
}

}  // namespace plegma::input_format
