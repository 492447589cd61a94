// Writes an answer: the count, and then each square's row and column, from 1.
#pragma once

#include <string>

#include "problems/skakac/algorithm/board.hpp"

namespace plegma::skakac {

inline std::string format_answer(const Board& board, const SquareSet& squares) {
  std::string answer = std::to_string(squares.count()) + "\n";
  for (const Square square : board.squares_of(squares)) {
    answer += std::to_string(square.row + 1) + " " + std::to_string(square.column + 1) + "\n";
  }
  return answer;
}

}  // namespace plegma::skakac
