// Sweeps once, and so leaves behind each car that a later one blocks.
// verdict: WA
// score: 0
// counterexample: two cells
#include "lot.hpp"

int main() {
  Lot lot = read_lot();
  for (const Cell car : lot.cars()) {
    if (!lot.contains(first_in_way(lot, car))) lot.push(car);
  }
}
