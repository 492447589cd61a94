// Drops the squares that open too late to matter, and with them those whose period is exactly T.
// known bug: it never opens a square whose period is exactly T.
// known bug in Greek: δεν ανοίγει ποτέ τετράγωνο με περίοδο ακριβώς T.
// verdict: WA
// score: 0
// counterexample: small
#include "board.hpp"

int main() {
  Board board = read_board();
  auto& periods = board.squares_by_period;
  periods.erase(periods.lower_bound(board.seconds), periods.end());
  Rows knight = board.start;
  for (int second = 1; second <= board.seconds; ++second)
    knight = leap(knight, board.open_at(second));
  print_answer(knight);
}
