// Forgets the diagonal from the top right.
// known bug: it forgets the diagonal from the top right.
// known bug in Greek: ξεχνά τη δευτερεύουσα διαγώνιο.
// verdict: WA
// score: 0
// counterexample: small
#include "game.hpp"

int main() {
  const Game game = read_game();
  print_answer(game.names_of_those([&](const Card& card) {
    return game.straight_lines(card) > 0 || game.all_drawn(card, 0, 6);
  }));
}
