// Proves that a file is exactly a legal Cars input, in one style.
#pragma once

#include <algorithm>

#include "kit/checking.hpp"
#include "kit/strict_reader.hpp"
#include "problems/cars/input.hpp"
#include "problems/cars/output.hpp"

namespace plegma::cars {

/// The first subtask has N and M up to this.
constexpr int kSmallSide = 100;

inline std::vector<int> validate(Source& input) {
  StrictReader reader(input);
  Style style = Style::spaced;
  const Lot lot = read_lot(reader, kContestLimits, style);
  Gates gates(lot);
  if (const std::vector<Square> jam = clear(gates).jam; !jam.empty()) {
    const int pitch = style == Style::spaced ? 2 : 1;
    throw InputError(place_in(input, jam[0].row + 2, pitch * jam[0].column + 1) + say(kErrorLabel) +
                     describe_jam(lot, jam));
  }
  if (std::max(lot.rows(), lot.columns()) <= kSmallSide) return {1, 2};
  return {2};
}

}  // namespace plegma::cars
