// Plays only the first and the last thousand seconds, and misses a passage that opens in between.
// verdict: WA
// score: 0
// counterexample: small
#include "board.hpp"

int main() {
  constexpr int kPlayed = 1000;
  const Board board = read_board();
  Rows knight = board.start;
  for (int second = 1; second <= board.seconds; ++second) {
    if (second == kPlayed && board.seconds > 2 * kPlayed)
      second += (board.seconds - 2 * kPlayed) / 2 * 2;
    knight = leap(knight, board.open_at(second));
  }
  print_answer(knight);
}
