// Pushes all north cars, then south, west and east, each from its edge inward.
// It never sees that cars of different directions block one another.
// known bug: it pushes one direction at a time, though they block one another.
// known bug in Greek: σπρώχνει μία κατεύθυνση τη φορά, ενώ η μία εμποδίζει την άλλη.
// verdict: WA
// score: 0
// counterexample: two cells
#include <algorithm>

#include "lot.hpp"

int main() {
  Lot lot = read_lot();
  std::vector<Cell> cars = lot.cars();
  for (const char facing : {'N', 'S', 'W', 'E'}) {
    for (const Cell car : cars) {
      if (lot.at(car) == facing) lot.push(car);
    }
    std::reverse(cars.begin(), cars.end());
  }
}
