// Proves that a file is exactly a legal Cars input, in one style.
#pragma once

#include <algorithm>

#include "model/strict_reader.hpp"
#include "problems/cars/input.hpp"
#include "problems/cars/jam.hpp"

namespace plegma::cars {

/// The first subtask has N and M up to this.
constexpr int kSmallSide = 100;

inline std::vector<int> validate(Source& input) {
  StrictReader reader(input);
  Style style = Style::spaced;
  const Lot lot = read_lot(reader, kContestLimits, style);
  if (const std::vector<Square> jam = find_jam(lot); !jam.empty()) {
    const int pitch = style == Style::spaced ? 2 : 1;
    fail_at(input, jam[0].row + 2, pitch * jam[0].column + 1, describe_jam(lot, jam));
  }
  if (std::max(lot.rows(), lot.columns()) <= kSmallSide) return {1, 2};
  return {2};
}

}  // namespace plegma::cars
