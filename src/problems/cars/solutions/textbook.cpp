// Links each car to its four nearest neighbours. A car with none ahead leaves, and unlinking it
// can free only those neighbours. O(N M).
// verdict: AC
// score: 100
#include <array>

#include "lot.hpp"

int main() {
  constexpr int kNone = -1;
  const std::string ways = "NSWE";  // way ^ 1 is the opposite one
  Lot lot = read_lot();
  const std::vector<Cell> cars = lot.cars();
  std::vector<std::array<int, 4>> nearest(cars.size(), {kNone, kNone, kNone, kNone});
  std::vector<int> last_in_column(lot.columns, kNone);
  std::vector<int> last_in_row(lot.rows, kNone);
  std::vector<int> way_of(cars.size());
  const int count = static_cast<int>(cars.size());
  for (int car = 0; car < count; ++car) {
    const auto link = [&](int way, int& last) {
      nearest[car][way] = last;
      if (last != kNone) nearest[last][way ^ 1] = car;
      last = car;
    };
    link(0, last_in_column[cars[car].column]);
    link(2, last_in_row[cars[car].row]);
    way_of[car] = static_cast<int>(ways.find(lot.at(cars[car])));
  }

  std::vector<int> free_cars;
  for (int car = 0; car < count; ++car) {
    if (nearest[car][way_of[car]] == kNone) free_cars.push_back(car);
  }
  while (!free_cars.empty()) {
    const int car = free_cars.back();
    free_cars.pop_back();
    lot.push(cars[car]);
    for (int way = 0; way < 4; ++way) {
      const int neighbour = nearest[car][way ^ 1];
      if (neighbour == kNone) continue;
      nearest[neighbour][way] = nearest[car][way];
      if (way_of[neighbour] == way && nearest[car][way] == kNone) free_cars.push_back(neighbour);
    }
  }
}
