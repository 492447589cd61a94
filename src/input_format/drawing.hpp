// Draws random values: one at a time, or a whole column that has an order or is a graph.
#pragma once

#include "input_format/kinds.hpp"
#include "input_format/ranges.hpp"
#include "model/rng.hpp"

namespace plegma::input_format {

/// Where in its range a variable's values lie, in one input. Ties, extremes and a single sign find
/// most faults.
enum class Spread { even, ends, near_low, near_high, near_zero, low, high, low_or_high };

std::int64_t draw(Spread spread, Bounds bounds, Rng& rng);

/// The part of the range that is nearest to zero: from -reach to reach, if the range has those.
Bounds near_zero(Bounds bounds, std::int64_t reach);

/// In rising order. Precondition: if they are distinct, the range has room for them.
std::vector<std::int64_t> draw_sorted(std::size_t count, Spread spread, Bounds bounds,
                                      bool are_distinct, Rng& rng);

struct GraphOrder {
  std::int64_t vertices;
  std::size_t edges;
  Graph shape;
  bool is_connected = false;
  bool is_simple = false;
  bool is_acyclic = false;
  bool may_have_loops = false;
};

using Edge = std::pair<std::int32_t, std::int32_t>;

/// With vertices from 0. Nothing if there is no such graph.
std::optional<std::vector<Edge>> draw_graph(const GraphOrder& order, Rng& rng);

}  // namespace plegma::input_format
