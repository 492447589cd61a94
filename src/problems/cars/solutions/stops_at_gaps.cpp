// Clears the way only as far as the first empty cell, as if a car could not slide past it.
// known bug: it looks ahead only as far as the first empty cell.
// known bug in Greek: κοιτάζει μπροστά μόνο ως το πρώτο κενό κελί.
// verdict: WA
// score: 0
// counterexample: small
#include "lot.hpp"

static void release(Lot& lot, Cell car) {
  Cell cell = next_cell(car, lot.at(car));
  for (; lot.contains(cell) && lot.at(cell) != '.'; cell = next_cell(cell, lot.at(car)))
    release(lot, cell);
  lot.push(car);
}

int main() {
  Lot lot = read_lot();
  for (const Cell car : lot.cars()) {
    if (lot.at(car) != '.') release(lot, car);
  }
}
