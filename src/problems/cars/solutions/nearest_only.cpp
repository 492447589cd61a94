// A depth-first search that makes each car wait for the nearest car in its way, and forgets that
// there may be more behind that one.
// known bug: it clears only the nearest car in the way, and not those behind it.
// known bug in Greek: βγάζει μόνο το κοντινότερο εμπόδιο, όχι και όσα είναι πίσω του.
// verdict: WA
// score: 0
// counterexample: small
#include "lot.hpp"

static void release(Lot& lot, Cell car) {
  if (!lot.contains(car) || lot.at(car) == '.') return;
  release(lot, first_in_way(lot, car));
  lot.push(car);
}

int main() {
  Lot lot = read_lot();
  for (const Cell car : lot.cars()) release(lot, car);
}
