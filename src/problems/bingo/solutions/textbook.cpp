// Checks the twelve lines of each card against the set of drawn balls.
// verdict: AC
// score: 50
#include "game.hpp"

int main() {
  print_answer(read_game().winners());
}
