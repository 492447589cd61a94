// Shares a scan between two cores, as the AVX2 scan shares a segment between two halves of a
// vector.
#pragma once

#include <algorithm>

#include "problems/skakac/algorithm/reachable.hpp"

namespace plegma::skakac {

/// `scanner.advance` to the end of the game. In each round a second core plays the later of two
/// stretches, from a guess. That counts only if the earlier stretch ends on exactly the guess, so
/// an anchor that is first reached in it costs one stretch, and never a wrong answer.
/// `do_both` does two jobs, at once if it can.
template <class TwoJobs>
SquareSet scan_on_two_cores(const Board& board, const Moves& moves, Scanner& scanner,
                            Snapshot known, const TwoJobs& do_both,
                            Time longest_stretch = 200 * Sieve::kSegment) {
  constexpr Time kRunUp = 256;  // long enough for the walks that meet no anchor to die
  Scanner second_scanner = scanner;
  while (board.seconds - known.second >= 2 * kRunUp) {
    // An even length keeps the anchors on their own colour.
    const Time stretch = std::min((board.seconds - known.second) / 2, longest_stretch) / 2 * 2;
    const Time middle = known.second + stretch;
    const Snapshot guess =
        scanner.advance({middle - kRunUp, known.squares & moves.anchors()}, middle);
    Snapshot later;
    do_both([&] { known = scanner.advance(known, middle); },
            [&] { later = second_scanner.advance(guess, middle + stretch); });
    if (known.squares == guess.squares) known = later;
  }
  return scanner.advance(known, board.seconds).squares;
}

/// As `reachable_squares`.
template <class TwoJobs>
SquareSet reachable_on_two_cores(const Board& board, const TwoJobs& do_both) {
  Race race(board, best_backend());
  if (const auto answer = race.run_briefly()) return *answer;
  return scan_on_two_cores(board, race.moves, race.scanner, race.known, do_both);
}

}  // namespace plegma::skakac
