// Lets the knight stay on a square that is still open.
// known bug: it lets the knight wait, though it must move at every second.
// known bug in Greek: αφήνει τον ίππο να περιμένει, ενώ πρέπει να κινείται πάντα.
// verdict: WA
// score: 0
// counterexample: small
#include "board.hpp"

int main() {
  const Board board = read_board();
  Rows knight = board.start;
  for (const Rows& open : open_during(board, 1, board.seconds)) {
    const Rows moved = leap(knight, open);
    for (int row = 0; row < board.size; ++row) knight[row] = moved[row] | (knight[row] & open[row]);
  }
  print_answer(knight);
}
