// Takes any five consecutive cells for a row, even across the end of one.
// verdict: WA
// score: 0
// counterexample: small
#include "game.hpp"

int main() {
  const Game game = read_game();
  print_answer(game.names_of_those([&](const Card& card) {
    bool wins = game.has_bingo(card);
    for (int first = 0; first <= 20; ++first) wins = wins || game.all_drawn(card, first, 1);
    return wins;
  }));
}
