// Marks only the balls below 90, as a loop with < in place of <= would.
// verdict: WA
// score: 0
// counterexample: small
#include "game.hpp"

int main() {
  Game game = read_game();
  game.drawn.reset(90);
  print_answer(game.winners());
}
