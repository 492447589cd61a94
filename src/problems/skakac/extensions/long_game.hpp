// Goes on with the race in a game too long to scan, and steers its backward search.
#pragma once

#include <functional>
#include <utility>

#include "problems/skakac/algorithm/reachable.hpp"
#include "problems/skakac/extensions/limits.hpp"
#include "problems/skakac/extensions/odds.hpp"

namespace plegma::skakac {

/// Hears of the squares that are certainly in the answer, and of the others that still may be.
using OnDoubt = std::function<void(const SquareSet& certain, const SquareSet& doubtful)>;

/// `reachable_squares` for any T. Past the contest's limit, `on_doubt` is called often; it may
/// throw to give up.
inline SquareSet reachable_in_any_game(const Board& board, const OnDoubt& on_doubt,
                                       Backend backend = best_backend()) {
  constexpr int kRoughVisitsPerTurn = 96;
  if (board.seconds <= kContestLimits.seconds.max) return reachable_squares(board, backend);
  Race race(board, backend);
  for (SquareSet goals;;) {
    // NOLINTNEXTLINE(*AddressEscape): copies
    if (const auto answer = race.run(1)) return *answer;
    race.rule_out(kRoughVisitsPerTurn);
    BackwardSearch& backward = race.backward.value();
    on_doubt(backward.proved(), backward.doubtful());
    // Steering starts the search afresh, so the goals are the anchors, which seldom change.
    const SquareSet reached = reached_by(race.arrivals, board.seconds);
    if (std::exchange(goals, reached) != reached)
      backward.steer(odds_against(board, race.moves, goals));
  }
}

}  // namespace plegma::skakac
