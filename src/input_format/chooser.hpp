// What one input should be like: how each of its values is drawn, before the constraints have had
// their say.
#pragma once

#include "input_format/blueprint.hpp"
#include "input_format/drawing.hpp"

namespace plegma::input_format {

struct Request {
  const InputKind& kind;
  std::int64_t size;
  /// What every other count should be, or as near as it can. If none, they are about the size.
  std::optional<std::int64_t> others{};
};

/// Values that are drawn for all the rows of a loop at once.
struct DrawnColumn {
  VariableId variable;
  std::vector<std::int64_t> values;
  std::vector<const Trait*> meets{};  // by how it was drawn; if any, no other value will do
};

class Chooser {
 public:
  /// Each further `attempt` at one request asks for less.
  Chooser(const Blueprint& blueprint, const Request& request, int attempt, Rng& rng);

  /// A number, a count or a word's length. Each further `retry` is less particular.
  std::int64_t value(VariableId id, Bounds bounds, int retry);

  /// An index below `choices`, for the letter `at` of a word of this length, or for a whole word.
  std::size_t letter(VariableId id, std::size_t choices, std::int64_t at, std::int64_t length,
                     int retry);

  /// For the variables of a loop that are a graph's edges, or that have an order or must all
  /// differ. Nothing if that is impossible in these ranges.
  std::optional<std::vector<DrawnColumn>> columns(const Loop& loop, std::size_t rows,
                                                  const Ranges& ranges);

 private:
  std::int64_t count(VariableId id, Bounds bounds);
  Bounds window(VariableId id, Bounds bounds, std::size_t room = 0) const;
  bool add_edges(const Pair& pair, const Loop& loop, std::size_t rows, const Ranges& ranges,
                 std::vector<DrawnColumn>& columns);
  bool add_sequence(VariableId id, const Loop& loop, std::size_t rows, Bounds bounds,
                    std::vector<DrawnColumn>& columns);

  const Blueprint& blueprint_;
  const Request& request_;
  const int attempt_;
  Rng& rng_;
  const bool is_small_ = std::max(request_.size, request_.others.value_or(0)) <= kSmallSize ||
                         blueprint_.counts.empty();
  Pattern pattern_ = request_.kind.pattern;
  std::int64_t reach_ = 0;  // of small values, in either direction
  // These three are by variable.
  std::vector<bool> is_count_;
  std::vector<Spread> spreads_;
  std::vector<std::optional<std::int64_t>> repeated_;  // the one value, if all are to be equal
  std::optional<std::int64_t> last_repeated_;
};

}  // namespace plegma::input_format
