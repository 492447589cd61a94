#include "input_format/drawing.hpp"

#include <numeric>

#include "input_format/blueprint.hpp"
#include "input_format/hash_set.hpp"

namespace plegma::input_format {
namespace {

/// Unsigned, as a range may be wider than the largest signed number.
std::int64_t above(std::int64_t low, std::uint64_t distance) {
  return static_cast<std::int64_t>(static_cast<std::uint64_t>(low) + distance);
}

/// The vertex before `vertex` to which a spanning tree of this shape joins it.
std::int64_t parent_of(std::int64_t vertex, Graph shape, Rng& rng) {
  constexpr std::int64_t kLongestStep = 4;
  if (shape == Graph::path) return vertex - 1;
  if (shape == Graph::star) return 0;
  return vertex - 1 - rng.below(shape == Graph::deep ? std::min(vertex, kLongestStep) : vertex);
}

/// Adds edges from a lower vertex to a higher one, until there are enough.
void add_random_edges(const GraphOrder& order, std::int64_t vertices, std::vector<Edge>& edges,
                      Rng& rng) {
  if (edges.size() == order.edges) return;
  HashSet taken(order.is_simple ? 2 * order.edges : 0);
  const auto is_new = [&](const Edge& edge) {
    return !order.is_simple || taken.insert(mixed(mixed(0, edge.first), edge.second));
  };
  std::for_each(edges.begin(), edges.end(), is_new);
  // Where most pairs are wanted, random ones would mostly be taken already.
  if (order.is_simple && static_cast<Number>(vertices) * (vertices - 1) / 4 < order.edges) {
    const std::size_t tree_edges = edges.size();
    for (std::int32_t to = 1; to < vertices; ++to) {
      for (std::int32_t from = 0; from < to; ++from) {
        if (is_new({from, to})) edges.emplace_back(from, to);
      }
    }
    for (std::size_t at = tree_edges; at < std::min(order.edges, edges.size()); ++at)
      std::swap(edges[at], edges[at + rng.below(edges.size() - at)]);
    edges.resize(std::min(order.edges, edges.size()));
    return;
  }
  while (edges.size() < order.edges && (vertices > 1 || order.may_have_loops)) {
    const auto first = static_cast<std::int32_t>(rng.below(vertices));
    const auto second = static_cast<std::int32_t>(rng.below(vertices));
    const Edge edge = std::minmax(first, second);
    if ((first != second || order.may_have_loops) && is_new(edge)) edges.push_back(edge);
  }
}

}  // namespace

std::int64_t draw(Spread spread, Bounds bounds, Rng& rng) {
  const auto [low, high] = bounds;
  const std::uint64_t near = std::min<std::uint64_t>(bounds.span(), 2);
  switch (spread) {
    case Spread::even:
      return above(low, rng.between<std::uint64_t>(0, bounds.span()));
    case Spread::ends:
      return rng.pick(std::array{low, std::clamp<std::int64_t>(0, low, high), high, high});
    case Spread::near_low:
      return above(low, rng.between<std::uint64_t>(0, near));
    case Spread::near_high:
      return above(high, -rng.between<std::uint64_t>(0, near));
    case Spread::near_zero:
      return draw(Spread::even, near_zero(bounds, 2), rng);
    case Spread::low_or_high:
      return rng.percent(50) ? low : high;
    default:
      return spread == Spread::low ? low : high;
  }
}

Bounds near_zero(Bounds bounds, std::int64_t reach) {
  const std::uint64_t width = std::min<std::uint64_t>(bounds.span(), reach);
  if (bounds.low >= 0) return {bounds.low, above(bounds.low, width)};
  if (bounds.high <= 0) return {above(bounds.high, -width), bounds.high};
  return {std::max(bounds.low, -reach), std::min(bounds.high, reach)};
}

std::vector<std::int64_t> draw_sorted(std::size_t count, Spread spread, Bounds bounds,
                                      bool are_distinct, Rng& rng) {
  constexpr std::size_t kMostToSort = 5'000;
  std::vector<std::int64_t> values(count);
  // Adding its index to each of some sorted values makes them distinct.
  if (are_distinct && count > 0) bounds.high = above(bounds.high, -(count - 1));
  if (spread == Spread::even && count > kMostToSort) {
    // One value from each of `count` equal parts of the range is sorted already.
    __extension__ using Wide = unsigned __int128;
    const Wide step = ((Wide{bounds.span()} + 1) << 32) / count;
    for (std::size_t at = 0; at < count; ++at) {
      const Wide part = step * at + (step * rng.below<std::uint64_t>(1 << 24) >> 24);
      values[at] = above(bounds.low, static_cast<std::uint64_t>(part >> 32));
    }
  } else {
    for (std::int64_t& value : values) value = draw(spread, bounds, rng);
    if (!std::is_sorted(values.begin(), values.end())) std::sort(values.begin(), values.end());
  }
  for (std::size_t at = 0; are_distinct && at < count; ++at) values[at] = above(values[at], at);
  return values;
}

std::optional<std::vector<Edge>> draw_graph(const GraphOrder& order, Rng& rng) {
  const auto wanted = static_cast<std::int64_t>(order.edges);
  if (order.vertices < 1 || (order.is_connected && wanted < order.vertices - 1))
    return wanted == 0 && order.vertices < 1 ? std::optional(std::vector<Edge>()) : std::nullopt;
  // No more vertices than the edges can touch are worth numbering.
  const std::int64_t vertices = std::min(order.vertices, 2 * wanted + kSmallSize);
  const bool is_small = vertices <= kSmallSize;
  const bool has_tree =
      order.is_connected || (order.shape != Graph::random && order.shape != Graph::dense);
  std::vector<Edge> edges;
  edges.reserve(order.edges);
  for (std::int64_t vertex = 1; has_tree && vertex < std::min(vertices, wanted + 1); ++vertex)
    edges.emplace_back(parent_of(vertex, order.shape, rng), vertex);
  add_random_edges(order, vertices, edges, rng);
  if (edges.size() < order.edges) return std::nullopt;

  // A long path or a large star is at its worst from the first vertex, and with its edges in order.
  if (!is_small && (order.shape == Graph::path || order.shape == Graph::star)) return edges;
  std::vector<std::int32_t> labels(vertices);
  std::iota(labels.begin(), labels.end(), 0);
  rng.shuffle(labels);
  if (vertices < order.vertices) {
    *std::max_element(labels.begin(), labels.end()) =
        static_cast<std::int32_t>(std::min<std::int64_t>(order.vertices - 1, INT32_MAX));
  }
  if (!is_small) std::iter_swap(labels.begin(), std::min_element(labels.begin(), labels.end()));
  for (auto& [from, to] : edges) {
    from = labels[from];
    to = labels[to];
    if (!order.is_acyclic && rng.percent(50)) std::swap(from, to);
  }
  rng.shuffle(edges);
  return edges;
}

}  // namespace plegma::input_format
