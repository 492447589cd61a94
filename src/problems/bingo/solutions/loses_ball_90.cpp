// Marks only the balls below 90, as a loop with < in place of <= would.
// known bug: it loses ball 90, as < in place of <= would.
// known bug in Greek: χάνει την μπάλα 90, όπως όταν γράφεις < αντί για <=.
// verdict: WA
// score: 0
// counterexample: small
#include "game.hpp"

int main() {
  Game game = read_game();
  game.drawn.reset(90);
  print_answer(game.winners());
}
