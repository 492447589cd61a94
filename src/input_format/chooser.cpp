#include "input_format/chooser.hpp"

#include "util/lookup.hpp"

namespace plegma::input_format {
namespace {

/// Whether the loop has such a trait, which is then added to `found`.
bool find_trait(const Loop& loop, Trait::Kind kind, std::initializer_list<VariableId> ids,
                std::vector<const Trait*>& found) {
  for (const Trait& trait : loop.traits) {
    if (trait.kind != kind || !std::is_permutation(ids.begin(), ids.end(), trait.variables.begin(),
                                                   trait.variables.end()))
      continue;
    found.push_back(&trait);
    return true;
  }
  return false;
}

/// Whether its range is the same in every row.
bool is_free(const Format& format, VariableId id) {
  const Variable& variable = format.variables[id];
  return !any_in(variable.comparisons, [&](const Comparison& each) {
    return any_in(variables_in(each.left, each.right), [&](VariableId other) {
      const LoopId loop = format.variables[other].loop;
      return other != id && (loop == variable.loop || !format.is_within(variable.loop, loop));
    });
  });
}

}  // namespace

Chooser::Chooser(const Blueprint& blueprint, const Request& request, int attempt, Rng& rng)
    : blueprint_(blueprint),
      request_(request),
      attempt_(attempt),
      rng_(rng),
      is_count_(blueprint.format.variables.size()),
      repeated_(blueprint.format.variables.size()) {
  constexpr int kAttemptsAsAsked = 12;
  if (attempt >= kAttemptsAsAsked && pattern_ != Pattern::small) pattern_ = Pattern::random;
  for (const VariableId id : blueprint.counts) is_count_[id] = true;
  reach_ = rng.pick(std::array{3, 9, 20});
  while (spreads_.size() < is_count_.size()) {
    Spread spread = Spread::even;
    if (is_small_ && rng.percent(60)) spread = static_cast<Spread>(rng.between(1, 4));
    if (pattern_ == Pattern::lowest) spread = Spread::low;
    if (pattern_ == Pattern::highest) spread = Spread::high;
    if (pattern_ == Pattern::extreme) spread = Spread::low_or_high;
    spreads_.push_back(spread);
  }
}

Bounds Chooser::window(VariableId id, Bounds bounds, std::size_t room) const {
  if (pattern_ != Pattern::small) return bounds;
  const std::int64_t unit = std::llround(raised(10, blueprint_.format.variables[id].decimals));
  return near_zero(bounds, std::max(reach_ * unit, 2 * static_cast<std::int64_t>(room)));
}

std::int64_t Chooser::value(VariableId id, Bounds bounds, int retry) {
  constexpr int kRetriesInWindow = 12;
  if (is_count_[id]) {
    const std::int64_t wanted = count(id, bounds);
    return retry == 0 ? wanted : draw(Spread::even, {bounds.low, wanted}, rng_);
  }
  if (retry < kRetriesInWindow) bounds = window(id, bounds);
  if (retry > 0) return draw(Spread::even, bounds, rng_);
  if (pattern_ != Pattern::equal) return draw(spreads_[id], bounds, rng_);
  if (!repeated_[id]) {
    const bool shares = last_repeated_ && bounds.contains(*last_repeated_) && rng_.percent(50);
    repeated_[id] = last_repeated_ = shares ? *last_repeated_ : draw(spreads_[id], bounds, rng_);
  }
  return std::clamp(*repeated_[id], bounds.low, bounds.high);
}

std::int64_t Chooser::count(VariableId id, Bounds bounds) {
  const Format& format = blueprint_.format;
  std::int64_t most = blueprint_.ceiling_of(id, bounds);
  const bool is_repeated = format.variables[id].loop != kWholeInput;
  if (request_.kind.graph == Graph::dense) {
    for (const Pair& pair : blueprint_.pairs) {
      const Expression& edges = format.loops[format.variables[pair.from].loop].count;
      if (edges.is(id) && !request_.others)
        return std::clamp(request_.size * std::min(request_.size, most) / 2, bounds.low, most);
      if (!pair.high.is(id)) continue;
      const Number vertices = vertices_of_dense_graph(blueprint_.ranges.interval_of(edges).high);
      if (vertices < most) most = std::max(bounds.low, static_cast<std::int64_t>(vertices));
    }
  }
  // After a failure, a large input is tried with smaller counts, and a small one with larger.
  const auto eased = [&](std::int64_t wish) {
    return is_small_ ? wish + attempt_ / 2 : wish >> std::max(attempt_ - 1, 0);
  };
  if (request_.others) {
    most = std::clamp(eased(*request_.others), bounds.low, most);
    return is_repeated && most <= kSmallSize && rng_.percent(50) ? rng_.between(bounds.low, most)
                                                                 : most;
  }
  const std::int64_t reach =
      eased(is_repeated ? std::min(request_.size, kSmallSize) : request_.size);
  most = bounds.low + std::min(most - bounds.low, std::max<std::int64_t>(reach - 1, 0));
  if (rng_.percent(40)) return most;
  return rng_.between(reach > kSmallSize ? most - (most - bounds.low) / 2 : bounds.low, most);
}

std::size_t Chooser::letter(VariableId id, std::size_t choices, std::int64_t at,
                            std::int64_t length, int retry) {
  const Bounds all{0, static_cast<std::int64_t>(choices) - 1};
  if (retry > 0) return draw(Spread::even, all, rng_);
  if (length > 1 && (pattern_ == Pattern::sorted || pattern_ == Pattern::reversed))
    return (pattern_ == Pattern::sorted ? at : length - 1 - at) * choices / length;
  if (pattern_ == Pattern::equal) {
    if (!repeated_[id]) repeated_[id] = draw(Spread::even, all, rng_);
    return std::clamp<std::int64_t>(*repeated_[id], 0, all.high);
  }
  return draw(spreads_[id], pattern_ == Pattern::small ? near_zero(all, reach_ / 2) : all, rng_);
}

std::optional<std::vector<DrawnColumn>> Chooser::columns(const Loop& loop, std::size_t rows,
                                                         const Ranges& ranges) {
  std::vector<DrawnColumn> drawn;
  for (const Pair& pair : blueprint_.pairs) {
    if (pair.is_edge && count_in(loop.variables, pair.from) > 0 &&
        !add_edges(pair, loop, rows, ranges, drawn))
      return std::nullopt;
  }
  for (const VariableId id : loop.variables) {
    if (blueprint_.format.variables[id].kind == Variable::Kind::number &&
        find_by(drawn, &DrawnColumn::variable, id) == nullptr &&
        !add_sequence(id, loop, rows, ranges.of(id), drawn))
      return std::nullopt;
  }
  return drawn;
}

bool Chooser::add_edges(const Pair& pair, const Loop& loop, std::size_t rows, const Ranges& ranges,
                        std::vector<DrawnColumn>& columns) {
  using enum Trait::Kind;
  const bool is_graph = any_in(loop.traits, std::mem_fn(&Trait::is_of_graph));
  if (!is_graph && (request_.kind.graph == Graph::random || !loop.traits.empty())) return true;
  std::vector<const Trait*> meets;
  const auto has = [&](Trait::Kind kind) {
    return find_trait(loop, kind, {pair.from, pair.to}, meets);
  };
  const Number low = ranges.interval_of(pair.low).low;
  const Number vertices = std::min(ranges.interval_of(pair.high).high - low + 1, 4e18L);
  if (std::fabs(low) > 4e18L || vertices < 0) return false;
  GraphOrder order{std::llround(vertices), rows, request_.kind.graph};
  const bool is_tree = has(tree);
  order.is_connected = has(connected) || is_tree;
  if (is_tree && vertices != rows + 1) return false;
  order.is_simple = has(simple) || has(distinct);
  order.is_acyclic = has(acyclic);
  order.may_have_loops = pair.may_be_loop && !order.is_simple && !order.is_acyclic;
  const std::optional<std::vector<Edge>> edges = draw_graph(order, rng_);
  if (!edges) return false;
  DrawnColumn from{pair.from, {}, meets};
  DrawnColumn to{pair.to, {}, meets};
  from.values.reserve(rows);
  to.values.reserve(rows);
  const std::int64_t first = std::llround(low);
  for (auto [one, other] : *edges) {
    if (pair.order != 0 && (one < other) != (pair.order > 0)) std::swap(one, other);
    from.values.push_back(first + one);
    to.values.push_back(first + other);
  }
  columns.push_back(std::move(from));
  columns.push_back(std::move(to));
  return true;
}

bool Chooser::add_sequence(VariableId id, const Loop& loop, std::size_t rows, Bounds bounds,
                           std::vector<DrawnColumn>& columns) {
  using enum Trait::Kind;
  std::vector<const Trait*> meets;
  const bool must_rise = find_trait(loop, sorted, {id}, meets);
  const bool must_fall = !must_rise && find_trait(loop, reverse_sorted, {id}, meets);
  const bool is_distinct = find_trait(loop, distinct, {id}, meets);
  const bool is_ordered = pattern_ == Pattern::sorted || pattern_ == Pattern::reversed;
  const bool is_wanted =
      must_rise || must_fall ||
      ((is_distinct || (is_ordered && !is_count_[id])) && is_free(blueprint_.format, id));
  if (!is_wanted || rows == 0) return true;
  // A variable of one command has fewer values than the loop has rows.
  if (blueprint_.format.variables[id].alternative != kNone && is_distinct)
    rows = std::min<std::uint64_t>(rows - 1, bounds.span()) + 1;
  if (is_distinct && bounds.span() < rows - 1) return false;
  if (is_count_[id]) bounds.high = count(id, bounds);
  bounds = window(id, bounds, is_distinct ? rows : 0);
  if (is_distinct && bounds.span() < rows - 1) return false;
  if (pattern_ == Pattern::equal && !is_distinct) bounds.low = bounds.high = value(id, bounds, 0);
  std::vector<std::int64_t> values = draw_sorted(rows, spreads_[id], bounds, is_distinct, rng_);
  if (must_fall || (!must_rise && pattern_ == Pattern::reversed)) {
    std::reverse(values.begin(), values.end());
  } else if (!must_rise && pattern_ != Pattern::sorted) {
    rng_.shuffle(values);
  }
  columns.push_back({id, std::move(values), std::move(meets)});
  return true;
}

}  // namespace plegma::input_format
