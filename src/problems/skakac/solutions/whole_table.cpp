// Sieves all T seconds at once, which takes 120 MB.
// verdict: MLE
// score: 40
#include "board.hpp"

int main() {
  const Board board = read_board();
  Rows knight = board.start;
  for (const Rows& open : open_during(board, 1, board.seconds)) knight = leap(knight, open);
  print_answer(knight);
}
