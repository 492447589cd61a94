// Takes any five consecutive cells for a row, even across the end of one.
// known bug: it takes any five cells in a run for a row, even across a row's end.
// known bug in Greek: μετρά ως γραμμή κάθε πέντε διαδοχικά κελιά, ακόμη κι αν αλλάζει γραμμή.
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
