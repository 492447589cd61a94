// Finds the squares on which the knight can stand at second T.
// Three exact methods take short turns and share the anchors that they find, so the time is
// within a small factor of whichever suits the board.
#pragma once

#include <algorithm>
#include <functional>

#include "problems/skakac/algorithm/backward.hpp"
#include "problems/skakac/algorithm/forward.hpp"
#include "problems/skakac/algorithm/scan.hpp"

namespace plegma::skakac {

/// Within the contest's limit on T this takes O(T log N) vector steps at worst. Past it there is no
/// such bound, so `between_turns`, if given, is called often; it may throw to give up.
inline SquareSet reachable_squares(const Board& board,
                                   const std::function<void(BackwardSearch&)>& between_turns = {},
                                   Backend backend = best_backend()) {
  // A turn takes about a third of a millisecond in all.
  constexpr Time kSecondsPerTurn = 5 * Sieve::kSegment;
  constexpr int kVisitsPerTurn = 768;
  // Within the contest's limit, stop searching once it has cost a quarter of a full scan.
  constexpr int kContestTurns = 4;

  const Moves moves(board);
  Scanner scanner(board, moves, backend);
  Snapshot known = starting_snapshot(board);
  Arrivals arrivals(board.periods.size(), kNever);
  const auto scan_a_turn = [&] {
    known = scanner.advance(known, std::min(known.second + kSecondsPerTurn, board.seconds));
    for (int square = 0; square < board.square_count(); ++square) {
      if (known.squares[square] && moves.is_anchor(square)) {
        arrivals[square] = std::min(arrivals[square], known.second);
      }
    }
    return known.second == board.seconds || known.squares.none();
  };

  if (scan_a_turn()) return known.squares;
  ForwardSearch forward(board, moves, known);
  BackwardSearch backward(board, moves, scanner, known);
  const bool is_contest_length = kContestLimits.seconds.contains(board.seconds);
  for (Time turn = 0; !is_contest_length || turn < kContestTurns; ++turn) {
    // A forward search that trails the scan finds no new anchors, so it gets little of the turn.
    const int forward_visits = kVisitsPerTurn * (forward.front() >= known.second ? 5 : 1) / 8;
    if (const auto answer = forward.run(forward_visits, arrivals)) return *answer;
    if (const auto answer = backward.run(kVisitsPerTurn - forward_visits, arrivals)) return *answer;
    if (scan_a_turn()) return known.squares;
    backward.steer(arrivals);
    if (!is_contest_length && between_turns) between_turns(backward);
  }
  return scanner.advance(known, board.seconds).squares;
}

}  // namespace plegma::skakac
