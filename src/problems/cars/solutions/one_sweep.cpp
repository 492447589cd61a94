// Sweeps once, and so leaves behind each car that a later one blocks.
// known bug: it goes over the lot once, and never returns to a blocked car.
// known bug in Greek: περνά τον χώρο μία φορά και δεν γυρίζει στα μπλοκαρισμένα.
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
