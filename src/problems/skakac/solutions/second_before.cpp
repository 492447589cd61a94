// Asks whether the target is open when the knight leaves, not when it lands.
// known bug: it asks if a square is open when the knight leaves, not when it lands.
// known bug in Greek: ελέγχει αν το τετράγωνο ανοίγει όταν ο ίππος φεύγει, όχι όταν φτάνει.
// verdict: WA
// score: 0
// counterexample: small
#include "board.hpp"

int main() {
  const Board board = read_board();
  Rows knight = board.start;
  for (int second = 0; second < board.seconds; ++second)
    knight = leap(knight, board.open_at(second));
  print_answer(knight);
}
