// Rules out squares behind a wall, in a game too long to scan.
#pragma once

#include <algorithm>
#include <cassert>
#include <functional>
#include <numeric>
#include <optional>
#include <vector>

#include "problems/skakac/algorithm/reachable.hpp"

namespace plegma::skakac {

/// A progression from the same first second that includes `seconds`, and keeps whatever congruence
/// they share with `other`.
inline Progression widened(Progression seconds, Progression other) {
  const Time gap = std::max(seconds.first, other.first) - std::min(seconds.first, other.first);
  return {seconds.first, std::gcd(std::gcd(seconds.step, other.step), gap)};
}

/// A forward search that follows only `patience` visits to each square as they are, and widens the
/// rest. So it ends soon, with too many squares but none too few. Each new step at a square divides
/// the one before, so few visits follow the first wide one.
class RoughSearch {
 public:
  RoughSearch(const Board& board, const Moves& moves, std::uint64_t patience)
      : patience_(patience),
        search_(board, moves, starting_snapshot(board).squares, 0, board.seconds, {}),
        seen_(board.periods.size()) {
    assert(patience > 0);
  }

  /// Follows up to `visits` more visits. If those were the last, the answer lies within the result.
  std::optional<SquareSet> run(int visits) {
    for (; visits > 0; --visits) {
      std::optional<Visit> visit = search_.next();
      if (!visit) return at_most_;
      Seen& seen = seen_[visit->square];
      if (++seen.visits > patience_) {
        if (seen.last.covers(visit->elapsed)) continue;
        visit->elapsed = widened(visit->elapsed, seen.last);
      }
      seen.last = visit->elapsed;
      if (search_.reaches_end(*visit)) at_most_.set(visit->square);
      search_.extend(*visit);
    }
    return std::nullopt;
  }

 private:
  struct Seen {
    std::uint64_t visits = 0;
    Progression last;
  };

  std::uint64_t patience_;
  Search search_;
  std::vector<Seen> seen_;  // by square
  SquareSet at_most_;
};

/// Hears of the squares that are certainly in the answer, and of the others that still may be.
using OnDoubt = std::function<void(const SquareSet& certain, const SquareSet& doubtful)>;

/// `reachable_squares`, helped by rough searches with ever more patience. Past the contest's limit
/// on T, `on_doubt` is called often; it may throw to give up.
inline SquareSet reachable_in_any_game(const Board& board, const OnDoubt& on_doubt,
                                       Backend backend = best_backend()) {
  constexpr int kRoughVisitsPerTurn = 96;
  if (board.seconds <= kContestLimits.seconds.max) return reachable_squares(board, backend);
  Race race(board, backend);
  std::optional<RoughSearch> rough;
  for (std::uint64_t patience = 1;;) {
    if (const auto answer = race.run(1)) return *answer;
    BackwardSearch& backward = race.backward.value();
    if (!rough) rough.emplace(board, race.moves, patience *= 4);
    if (const auto at_most = rough->run(kRoughVisitsPerTurn)) {
      backward.narrow_to(*at_most);
      rough.reset();
    }
    on_doubt(backward.proved(), backward.doubtful());
  }
}

}  // namespace plegma::skakac
