// Reads a board, and prints the squares on which the knight can end.
#include <cstdio>

#include "util/core/plain_input.hpp"
#include "problems/skakac/algorithm/answer_text.hpp"
#include "problems/skakac/algorithm/reachable.hpp"

using namespace plegma;
using namespace plegma::skakac;

int main() {
  Board board;
  board.size = static_cast<int>(read_number());
  board.seconds = read_number();
  board.start.row = static_cast<int>(read_number()) - 1;
  board.start.column = static_cast<int>(read_number()) - 1;
  board.periods.resize(board.square_count());
  for (Time& period : board.periods) period = read_number();

  std::fputs(format_answer(board, reachable_squares(board)).c_str(), stdout);
}
