// Skakac, from input to answer.
#pragma once

#include <string>

#include "kit/forgiving_reader.hpp"
#include "kit/solving.hpp"
#include "problems/skakac/input.hpp"
#include "problems/skakac/reachable.hpp"

namespace plegma::skakac {

inline Board read_board(Source& input) {
  ForgivingReader reader(input);
  return read_board(reader, kProductLimits);
}

inline std::string format_answer(const Board& board, const SquareSet& squares) {
  std::string answer = std::to_string(squares.count()) + "\n";
  for (const Square square : board.squares_of(squares)) {
    answer += std::to_string(square.row + 1) + " " + std::to_string(square.column + 1) + "\n";
  }
  return answer;
}

inline NoAnswer solve(Source& input, Sink& output, SolveOptions& options) {
  const Board board = read_board(input);
  output.write(format_answer(board, reachable_squares(board, options.budget)));
  return std::nullopt;
}

}  // namespace plegma::skakac
