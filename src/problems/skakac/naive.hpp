// Skakac straight from the rules, in O(T N²). The tests hold every fast method to this.
#pragma once

#include <cstdlib>

#include "problems/skakac/algorithm/board.hpp"

namespace plegma::skakac::naive {

inline bool is_leap(Square from, Square to) {
  return std::abs((from.row - to.row) * (from.column - to.column)) == 2;
}

inline Snapshot next_second(const Board& board, const Snapshot& now) {
  Snapshot next{now.second + 1, {}};
  for (int number = 0; number < board.square_count(); ++number) {
    if (!now.squares[number]) continue;
    const Square from = board.square_at(number);
    for (int row = from.row - 2; row <= from.row + 2; ++row) {
      for (int column = from.column - 2; column <= from.column + 2; ++column) {
        const Square to{row, column};
        if (is_leap(from, to) && board.contains(to) &&
            board.is_open(board.number_of(to), next.second)) {
          next.squares.set(board.number_of(to));
        }
      }
    }
  }
  return next;
}

inline SquareSet reachable_squares(const Board& board) {
  Snapshot now = starting_snapshot(board);
  while (now.second < board.seconds) now = next_second(board, now);
  return now.squares;
}

}  // namespace plegma::skakac::naive
