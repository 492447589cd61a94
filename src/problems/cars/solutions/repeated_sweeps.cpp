// Sweeps the lot for free cars until none is left. A long chain needs a sweep for each car.
// verdict: TLE
// score: 70
#include "lot.hpp"

int main() {
  Lot lot = read_lot();
  for (std::vector<Cell> cars; !(cars = lot.cars()).empty();) {
    for (const Cell car : cars) {
      if (!lot.contains(first_in_way(lot, car))) lot.push(car);
    }
  }
}
