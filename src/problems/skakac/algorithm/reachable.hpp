// Finds the knight's squares at second T. Three exact methods take short turns and share the
// anchors that they find, so the time is near that of whichever suits the board.
#pragma once

#include <algorithm>
#include <optional>

#include "problems/skakac/algorithm/backward.hpp"
#include "problems/skakac/algorithm/forward.hpp"
#include "problems/skakac/algorithm/scan.hpp"

namespace plegma::skakac {

class Race {
 public:
  Race(const Board& game, Backend backend) : board(game), scanner(board, moves, backend) {}

  /// The answer, if it is found within so many turns of 0.3 ms.
  std::optional<SquareSet> run(int turns) {
    constexpr int kVisits = 768;
    for (; turns > 0; --turns) {
      if (!backward) {
        if (scan()) return known.squares;
        forward_.emplace(board, moves, known);
        backward.emplace(board, moves, scanner, known);
      }
      // Behind the scan, a forward search finds no new anchors, so it gets less.
      const int share = kVisits * (forward_->front() >= known.second ? 5 : 1) / 8;
      if (const auto answer = forward_->run(share, arrivals)) return answer;
      if (const auto answer = backward->run(kVisits - share, arrivals)) return answer;
      if (scan()) return known.squares;
    }
    return std::nullopt;
  }

  /// Goes on with a rough search. If that ends, all that it missed is out of doubt.
  bool rule_out(int visits) {
    if (!rough_) rough_.emplace(board, moves, known, Tactics{nullptr, patience_ *= 4});
    Arrivals unproved = arrivals;
    const auto at_most = rough_->run(visits, unproved);
    if (!at_most) return false;
    backward.value().narrow_to(*at_most);
    rough_.reset();
    return true;
  }

  /// For up to half as long as a scan of 10^6 seconds.
  std::optional<SquareSet> run_briefly() {
    if (const auto answer = run(4)) return answer;
    return rule_out(1'024) ? run(1) : std::nullopt;
  }

  const Board& board;
  const Moves moves{board};
  Scanner scanner;
  Snapshot known = starting_snapshot(board);  // by the scan
  Arrivals arrivals = Arrivals(board.periods.size(), kNever);
  std::optional<BackwardSearch> backward;

 private:
  /// True at the end.
  bool scan() {
    known = scanner.advance(known, std::min(known.second + 5 * Sieve::kSegment, board.seconds));
    for (int square = 0; square < board.square_count(); ++square) {
      if (known.squares[square] && moves.is_anchor(square)) {
        arrivals[square] = std::min(arrivals[square], known.second);
      }
    }
    return known.second == board.seconds || known.squares.none();
  }

  std::optional<ForwardSearch> forward_;
  std::optional<ForwardSearch> rough_;
  std::uint64_t patience_ = 1;
};

/// O(T log N) at worst.
inline SquareSet reachable_squares(const Board& board, Backend backend = best_backend()) {
  Race race(board, backend);
  const auto answer = race.run_briefly();
  // NOLINTNEXTLINE(*AddressEscape): copies
  return answer ? *answer : race.scanner.advance(race.known, board.seconds).squares;
}

}  // namespace plegma::skakac
