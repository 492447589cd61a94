// Cars on Ice straight from the rules, on rows of letters. The tests hold the solver to this.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "util/core/square.hpp"

namespace plegma::cars::naive {

using Rows = std::vector<std::string>;

inline bool has_car(const Rows& lot, Square square) {
  return square.row >= 0 && square.row < std::ssize(lot) && square.column >= 0 &&
         square.column < std::ssize(lot[0]) && lot[square.row][square.column] != '.';
}

/// The cars in front of this one, nearest first.
inline std::vector<Square> cars_ahead(const Rows& lot, Square car) {
  const char facing = lot[car.row][car.column];
  std::vector<Square> ahead;
  for (std::size_t step = 0; step < lot.size() + lot[0].size(); ++step) {
    if (facing == 'N') --car.row;
    if (facing == 'S') ++car.row;
    if (facing == 'W') --car.column;
    if (facing == 'E') ++car.column;
    if (has_car(lot, car)) ahead.push_back(car);
  }
  return ahead;
}

/// Pushes the car if there is one and its way is free.
inline bool try_push(Rows& lot, Square car) {
  if (!has_car(lot, car) || !cars_ahead(lot, car).empty()) return false;
  lot[car.row][car.column] = '.';
  return true;
}

inline bool is_empty(const Rows& lot) {
  return lot == Rows(lot.size(), std::string(lot[0].size(), '.'));
}

inline bool empties(Rows lot, const std::vector<Square>& order) {
  for (const Square car : order) {
    if (!try_push(lot, car)) return false;
  }
  return is_empty(lot);
}

/// Pushes any car that can go, until none can. Nothing if cars remain.
inline std::optional<std::vector<Square>> find_order(Rows lot) {
  std::vector<Square> order;
  for (bool moved = true; moved;) {
    moved = false;
    for (int row = 0; row < std::ssize(lot); ++row) {
      for (int column = 0; column < std::ssize(lot[0]); ++column) {
        if (!try_push(lot, {row, column})) continue;
        order.push_back({row, column});
        moved = true;
      }
    }
  }
  return is_empty(lot) ? std::optional(order) : std::nullopt;
}

}  // namespace plegma::cars::naive
