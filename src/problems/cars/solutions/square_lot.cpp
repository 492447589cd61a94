// Mixes up N and M, so it is right only on square lots.
// verdict: RE
// score: 0
// counterexample: two cells
#include <cassert>

#include "lot.hpp"

static void release(Lot& lot, Cell car) {
  for (Cell other{}; lot.contains(other = first_in_way(lot, car));) release(lot, other);
  lot.push(car);
}

int main() {
  Lot lot = read_lot();
  for (int row = 0; row < lot.columns; ++row) {
    for (int column = 0; column < lot.rows; ++column) {
      assert(lot.contains({row, column}));
      if (lot.at({row, column}) != '.') release(lot, {row, column});
    }
  }
}
