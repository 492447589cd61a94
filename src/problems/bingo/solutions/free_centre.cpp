// Plays the American game, in which the centre cell is free.
// known bug: it takes the centre cell to be free.
// known bug in Greek: θεωρεί ότι το κεντρικό κελί είναι δώρο.
// verdict: WA
// score: 0
// counterexample: small
#include "game.hpp"

int main() {
  Game game = read_game();
  for (Player& player : game.players) player.card[12] = game.balls[0];
  print_answer(game.winners());
}
