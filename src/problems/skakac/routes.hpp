// Remembers every second of a game, so that real routes can be read off it backwards.
#pragma once

#include <map>
#include <vector>

#include "model/replay.hpp"
#include "problems/skakac/algorithm/half_board.hpp"
#include "problems/skakac/algorithm/moves.hpp"

namespace plegma::skakac {

class Routes {
 public:
  /// Plays up to T, or up to the contest's limit on T, at 64 bytes a second. Adds to `steps`.
  Routes(const Board& board, std::vector<replay::Step>& steps);

  Time last_second() const { return last_second_; }

  /// False past `last_second`.
  bool can_be_on(int square, Time second) const;

  /// The last step of a route to where the knight can be. Past `last_second` one is known only for
  /// anchors reached by then.
  int route_to(int square, Time second);

 private:
  Time first_arrival(int anchor) const;
  int best_square_before(int square, Time second) const;

  const Board& board_;
  Moves moves_;
  Time last_second_;
  std::vector<HalfBoard> history_;  // by second; it may end early if the knight dies
  std::vector<Time> arrivals_;      // by square; never, for all but the anchors reached
  std::vector<replay::Step>& steps_;
  std::map<std::pair<Time, int>, int> known_steps_;
};

}  // namespace plegma::skakac
