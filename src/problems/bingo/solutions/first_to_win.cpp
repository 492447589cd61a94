// Stops drawing as soon as someone has Bingo.
// known bug: it stops drawing at the first Bingo.
// known bug in Greek: σταματά την κλήρωση στο πρώτο Μπίνγκο.
// verdict: WA
// score: 34
// counterexample: small
#include "game.hpp"

int main() {
  Game game = read_game();
  game.drawn.reset();
  for (const int ball : game.balls) {
    if (game.winners().empty()) game.drawn.set(ball);
  }
  print_answer(game.winners());
}
