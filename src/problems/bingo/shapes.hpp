// Games of many kinds, for tests and generators.
#pragma once

#include <string>

#include "model/rng.hpp"
#include "problems/bingo/algorithm/game.hpp"

namespace plegma::bingo {

/// Deals games in which the caller chooses which cells of each card are drawn.
class Dealer {
 public:
  /// Draws `balls` balls. A mask needs as many of them as it has cells, and one undrawn number
  /// for each other cell: from 25 to 65 balls suit every mask.
  Dealer(int balls, Rng& rng);

  /// Adds a player, with a new name and a new card.
  Dealer& deal(CellMask drawn);
  Dealer& deal_at_random();

  const Game& game() const { return game_; }

 private:
  Rng& rng_;
  Game game_;
  std::vector<Ball> undrawn_;
};

/// The cells of `base` and some others, but no line that `base` does not have.
CellMask with_noise(CellMask base, Rng& rng);

/// Two numbers trade places everywhere, which changes no result.
void swap_numbers(Game& game, Ball first, Ball second);

std::string format_input(const Game& game);

}  // namespace plegma::bingo
