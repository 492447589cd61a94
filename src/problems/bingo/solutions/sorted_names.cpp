// Prints the winners in alphabetical order.
// verdict: WA
// score: 34
// counterexample: small
#include <algorithm>

#include "game.hpp"

int main() {
  std::vector<std::string> names = read_game().winners();
  std::sort(names.begin(), names.end());
  print_answer(names);
}
