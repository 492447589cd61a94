// Works from second T. Most of the answer follows at once from the anchors already reached; from
// each square still in doubt it walks back until it meets the knight, or cannot.
// Quick when the knight can get to nearly everything.
#pragma once

#include <algorithm>
#include <optional>

#include "problems/skakac/algorithm/scan.hpp"
#include "problems/skakac/algorithm/search.hpp"

namespace plegma::skakac {

class BackwardSearch {
 public:
  BackwardSearch(const Board& board, const Moves& moves, Scanner& scanner, const Snapshot& known)
      : board_(board), moves_(moves), scanner_(scanner), known_(known) {
    for (int square = 0; square < board.square_count(); ++square) {
      possible_[square] =
          board.parity_of(square) == board.seconds % 2 && board.is_open(square, board.seconds);
    }
  }

  /// Follows up to `visits` more visits, and gives the exact answer if no doubt is left.
  std::optional<SquareSet> run(int visits, Arrivals& arrivals) {
    constexpr int kVisitsPerRestart = 64;  // about what a restart costs
    prove_from(arrivals);
    for (; visits > 0; --visits) {
      // Walks that merge keep one origin, so only a search in which no origin gets proved shows
      // that all of them are out of reach. Every proof therefore starts it afresh.
      if (!search_) {
        search_.emplace(board_, moves_, possible_ & ~proved_, board_.seconds, known_.second);
        visits -= kVisitsPerRestart;
      }
      if (search_->is_full()) break;
      const std::optional<Visit> visit = search_->next();
      if (!visit) return proved_;
      if (!meets_knight(*visit, arrivals)) {
        search_->extend(*visit);
        continue;
      }
      note_arrival(*visit, arrivals);
      prove(SquareSet().set(visit->origin));
      prove_from(arrivals);
    }
    return std::nullopt;
  }

 private:
  Time second_of(const Visit& visit) const { return board_.seconds - visit.elapsed.first; }

  bool meets_knight(const Visit& visit, const Arrivals& arrivals) const {
    return arrivals[visit.square] <= second_of(visit) ||
           (known_.squares[visit.square] && search_->reaches_end(visit));
  }

  /// Read forwards, the walk takes the knight to its waypoint. Later walks can stop there.
  void note_arrival(const Visit& meeting, Arrivals& arrivals) const {
    if (!moves_.is_anchor(meeting.waypoint) || meeting.leaps == Search::kLostCount) return;
    const Time arrival = second_of(meeting) + static_cast<Time>(meeting.leaps);
    arrivals[meeting.waypoint] = std::min(arrivals[meeting.waypoint], arrival);
  }

  /// Plays the last seconds from the anchors reached by then. All that this reaches is right.
  void prove_from(const Arrivals& arrivals) {
    constexpr Time kLastSeconds = 128;
    Snapshot anchored{board_.seconds - std::min(board_.seconds, kLastSeconds), {}};
    for (int square = 0; square < board_.square_count(); ++square) {
      if (arrivals[square] <= anchored.second && board_.parity_of(square) == anchored.second % 2) {
        anchored.squares.set(square);
      }
    }
    if (anchored.squares == anchors_played_) return;
    anchors_played_ = anchored.squares;
    prove(scanner_.advance(anchored, board_.seconds).squares);
  }

  void prove(const SquareSet& squares) {
    if ((squares & ~proved_).any()) search_.reset();
    proved_ |= squares;
  }

  const Board& board_;
  const Moves& moves_;
  Scanner& scanner_;
  Snapshot known_;
  SquareSet possible_;  // open at second T, and of its colour
  SquareSet proved_;
  SquareSet anchors_played_;
  std::optional<Search> search_;
};

}  // namespace plegma::skakac
