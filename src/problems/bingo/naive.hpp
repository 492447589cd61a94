// Bingo straight from the rules. The tests hold the masks to this.
#pragma once

#include <algorithm>
#include <vector>

#include "problems/bingo/algorithm/game.hpp"

namespace plegma::bingo::naive {

inline bool has_bingo(const Card& card, const std::vector<Ball>& balls) {
  const auto all_drawn = [&](int row, int column, int row_step, int column_step) {
    for (int i = 0; i < kSide; ++i, row += row_step, column += column_step) {
      if (std::find(balls.begin(), balls.end(), card[kSide * row + column]) == balls.end())
        return false;
    }
    return true;
  };
  for (int line = 0; line < kSide; ++line) {
    if (all_drawn(line, 0, 0, 1) || all_drawn(0, line, 1, 0)) return true;
  }
  return all_drawn(0, 0, 1, 1) || all_drawn(0, kSide - 1, 1, -1);
}

}  // namespace plegma::bingo::naive
