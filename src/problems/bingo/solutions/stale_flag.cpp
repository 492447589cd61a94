// Never resets its flag, so everyone after the first winner wins too.
// known bug: it does not reset its flag for each player.
// known bug in Greek: δεν μηδενίζει τη σημαία του για κάθε παίκτη.
// verdict: WA
// score: 12
// counterexample: small
#include "game.hpp"

int main() {
  const Game game = read_game();
  bool wins = false;
  print_answer(
      game.names_of_those([&](const Card& card) { return wins = wins || game.has_bingo(card); }));
}
