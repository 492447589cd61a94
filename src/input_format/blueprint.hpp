// All that is worked out once from a format, before any input is made by it.
#pragma once

#include <cmath>

#include "input_format/ranges.hpp"

namespace plegma::input_format {

/// Small inputs go up to this size, and so does a count that has no limit.
constexpr std::int64_t kSmallSize = 20;

/// Two values of a row that are both numbers of the same things: an edge, or an interval.
struct Pair {
  VariableId from;
  VariableId to;
  Expression low;
  Expression high;
  bool is_edge = true;
  bool may_be_loop = true;
  int order = 0;  // 1 if `from` must be the lower, and -1 if it must be the higher
};

/// About the fewest vertices of a simple graph with that many edges, from V (V - 1) / 2 = E.
inline Number vertices_of_dense_graph(Number edges) {
  return 1.5L + std::sqrt(2 * edges);
}

/// The counts of one input, and about how many values it has.
struct Extent {
  std::vector<std::int64_t> counts;  // by variable
  Number values = 0;
};

class Blueprint {
 public:
  /// No input has more values than this.
  static constexpr Number kMostValues = 2.1e7L;

  /// Throws Error if the constraints contradict each other.
  Blueprint(Format described, const std::vector<std::string>& samples);

  Format format;  // in which every word has its letters
  Ranges ranges;  // in which every variable is bounded
  std::vector<Pair> pairs;
  /// The variables that make an input longer, in order: counts, and the lengths of words.
  std::vector<VariableId> counts;
  /// The first count, or else the first whole number. It is kNone if there is neither.
  VariableId size = kNone;
  Bounds sizes{1, 1};
  /// Of the other counts, the one with the largest limit; or kNone.
  VariableId second = kNone;
  /// Those that have no stated limit, and so stay about as small as in the samples.
  std::vector<VariableId> unlimited;

  /// By loop: whether each row is just whole numbers, each of which only has a range.
  std::vector<bool> has_free_rows;

  /// The most that a count is made, within these bounds.
  std::int64_t ceiling_of(VariableId count, Bounds bounds) const;
  std::int64_t ceiling_of(VariableId count) const;

  /// With every other count as near to `others` as it can be. Nothing if no input has this size.
  std::optional<Extent> extent_at(std::int64_t first, std::int64_t others) const;

  /// Whether some input may have all these variables within these bounds.
  bool allows(const std::vector<std::pair<VariableId, Bounds>>& wishes) const;

 private:
  void find_pairs();
  void find_counts();
  void bound_the_rest(const std::vector<std::string>& samples);
  void bound_count(VariableId id, Bounds usual, bool has_limit);
  void bound_value(VariableId id, Bounds usual);
  void find_sizes();
  void find_free_rows(const std::vector<Block>& blocks);
  bool has_only_a_range(VariableId id) const;

  std::vector<std::optional<std::int64_t>> usual_ceilings_;  // for the unlimited counts
};

/// The last of `from` to `to` for which `holds` is true, if it is true up to some point and false
/// after it. It is `from` if there is none.
template <class Predicate>
std::int64_t last_that(std::int64_t from, std::int64_t to, Predicate holds) {
  while (from < to) {
    const std::int64_t middle = to - (to - from) / 2;
    if (holds(middle)) {
      from = middle;
    } else {
      to = middle - 1;
    }
  }
  return from;
}

}  // namespace plegma::input_format
