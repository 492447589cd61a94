// Estimates how hard it is to get from each square to the knight, so that a search can head there.
#pragma once

#include <queue>
#include <vector>

#include "problems/skakac/algorithm/moves.hpp"

namespace plegma::skakac {

/// One second in `stride` gets through a square, so the odds against a walk are the product of its
/// strides. For each square, this is the least over the walks to a goal. That hopes for the best,
/// so each leap counts double. Bellman and Ford's algorithm.
inline std::vector<double> odds_against(const Board& board, const Moves& moves,
                                        const SquareSet& goals) {
  constexpr double kHopeless = 1e200;  // still finite when multiplied by a step
  std::vector<double> odds(board.periods.size(), kHopeless);
  std::queue<int> improved;
  const auto offer = [&](int square, double value) {
    if (value >= odds[square]) return;
    odds[square] = value;
    improved.push(square);
  };
  for (int square = 0; square < board.square_count(); ++square) {
    if (goals[square]) offer(square, 1);
  }
  for (; !improved.empty(); improved.pop()) {
    const int square = improved.front();
    const auto stride = static_cast<double>(stride_of(board, square));
    const double beyond = 2 * stride * odds[square];
    for (const int neighbour : moves.from(square)) offer(neighbour, beyond);
  }
  return odds;
}

}  // namespace plegma::skakac
