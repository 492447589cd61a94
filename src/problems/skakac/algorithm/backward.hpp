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
      : board_(board), moves_(moves), scanner_(scanner), known_(known) {}

  const SquareSet& proved() const { return proved_; }
  SquareSet doubtful() const { return possible_ & ~proved_; }

  /// The answer lies within these squares.
  void narrow_to(const SquareSet& squares) {
    if ((possible_ & ~squares).any()) search_.reset();
    possible_ &= squares;
  }

  /// From now on, takes visits in the order that these odds give.
  void steer(std::vector<double> odds) {
    odds_ = std::move(odds);
    search_.reset();
  }

  /// Follows up to `visits` more visits, and gives the exact answer if no doubt is left.
  std::optional<SquareSet> run(int visits, Arrivals& arrivals) {
    constexpr int kVisitsPerRestart = 64;  // about what a restart costs
    prove_from(arrivals);
    for (; visits > 0; --visits) {
      // Walks that merge keep one origin, so only a search in which no origin gets proved shows
      // that all of them are out of reach. Every proof therefore starts it afresh.
      if (!search_) {
        search_.emplace(board_, moves_, doubtful(), board_.seconds, known_.second,
                        Tactics{odds_.empty() ? nullptr : odds_.data()});
        visits -= kVisitsPerRestart;
      }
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

  SquareSet play_last_seconds(const SquareSet& from) {
    return scanner_.advance({finale_, from}, board_.seconds).squares;
  }

  /// All that the last seconds lead to, from the anchors reached by then, is right.
  void prove_from(const Arrivals& arrivals) {
    const SquareSet anchors = reached_by(arrivals, finale_);
    const HalfBoard met = half_of(board_, anchors, finale_ % 2);
    if (met == anchors_played_) return;
    anchors_played_ = met;
    prove(play_last_seconds(anchors));
  }

  void prove(const SquareSet& squares) {
    if ((squares & ~proved_).any()) search_.reset();
    proved_ |= squares;
  }

  HalfBoard anchors_played_;
  const Board& board_;
  const Moves& moves_;
  Scanner& scanner_;
  Snapshot known_;
  Time finale_ = board_.seconds - std::min<Time>(board_.seconds, 128);  // the last seconds start
  SquareSet possible_ = play_last_seconds(moves_.usable());
  SquareSet proved_;
  std::vector<double> odds_;
  std::optional<Search> search_;
};

}  // namespace plegma::skakac
