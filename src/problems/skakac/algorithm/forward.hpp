// Lists everything that follows from a known second. Quick when the knight can get to little.
#pragma once

#include <algorithm>
#include <optional>

#include "problems/skakac/algorithm/search.hpp"

namespace plegma::skakac {

class ForwardSearch {
 public:
  ForwardSearch(const Board& board, const Moves& moves, const Snapshot& known, Tactics tactics = {})
      : moves_(moves),
        start_(known.second),
        search_(board, moves, known.squares, known.second, board.seconds, tactics) {}

  /// Follows up to `visits` more visits, and gives the exact answer if those were the last.
  /// `arrivals` gains the anchors met on the way.
  std::optional<SquareSet> run(int visits, Arrivals& arrivals) {
    for (; visits > 0; --visits) {
      const std::optional<Visit> visit = search_.next();
      if (!visit) return answer_;
      front_ = start_ + visit->elapsed.first;
      if (moves_.is_anchor(visit->square)) {
        arrivals[visit->square] = std::min(arrivals[visit->square], front_);
      }
      if (search_.reaches_end(*visit)) answer_.set(visit->square);
      search_.extend(*visit);
    }
    return std::nullopt;
  }

  /// The second that the search has got to.
  Time front() const { return front_; }

 private:
  const Moves& moves_;
  Time start_;
  Time front_ = start_;
  Search search_;
  SquareSet answer_;
};

}  // namespace plegma::skakac
