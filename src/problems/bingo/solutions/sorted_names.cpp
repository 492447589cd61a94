// Prints the winners in alphabetical order.
// known bug: it sorts the names, which must stay in the input's order.
// known bug in Greek: ταξινομεί τα ονόματα, ενώ θέλουν τη σειρά της εισόδου.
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
