// Finds the squares on which the knight can stand at second T.
// Three exact methods take short turns and share the anchors that they find, so the time is
// within a small factor of whichever suits the board.
#pragma once

#include <algorithm>
#include <optional>

#include "problems/skakac/algorithm/backward.hpp"
#include "problems/skakac/algorithm/forward.hpp"
#include "problems/skakac/algorithm/scan.hpp"

namespace plegma::skakac {

class Race {
 public:
  static constexpr int kContestTurns = 4;  // which cost a quarter of a full scan

  Race(const Board& game, Backend backend) : board(game), scanner(board, moves, backend) {}

  /// The answer, if it is found within so many turns of 0.3 ms.
  std::optional<SquareSet> run(int turns) {
    constexpr int kVisits = 768;
    for (; turns > 0; --turns) {
      if (backward) {
        backward->steer(arrivals_);
      } else {
        if (scan()) return known.squares;
        forward_.emplace(board, moves, known);
        backward.emplace(board, moves, scanner, known);
      }
      // Behind the scan, a forward search finds no new anchors, so it gets less.
      const int share = kVisits * (forward_->front() >= known.second ? 5 : 1) / 8;
      if (const auto answer = forward_->run(share, arrivals_)) return answer;
      if (const auto answer = backward->run(kVisits - share, arrivals_)) return answer;
      if (scan()) return known.squares;
    }
    return std::nullopt;
  }

  const Board& board;
  const Moves moves{board};
  Scanner scanner;
  Snapshot known = starting_snapshot(board);  // by the scan
  std::optional<BackwardSearch> backward;

 private:
  /// True at the end.
  bool scan() {
    known = scanner.advance(known, std::min(known.second + 5 * Sieve::kSegment, board.seconds));
    for (int square = 0; square < board.square_count(); ++square) {
      if (known.squares[square] && moves.is_anchor(square)) {
        arrivals_[square] = std::min(arrivals_[square], known.second);
      }
    }
    return known.second == board.seconds || known.squares.none();
  }

  Arrivals arrivals_ = Arrivals(board.periods.size(), kNever);
  std::optional<ForwardSearch> forward_;
};

/// O(T log N) at worst.
inline SquareSet reachable_squares(const Board& board, Backend backend = best_backend()) {
  Race race(board, backend);
  const auto answer = race.run(Race::kContestTurns);
  // NOLINTNEXTLINE(*AddressEscape): copies
  return answer ? *answer : race.scanner.advance(race.known, board.seconds).squares;
}

}  // namespace plegma::skakac
