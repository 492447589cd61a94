// The squares of one colour as 512 bits, and all knight's moves from them at once.
//
// A row has 16 squares of one colour, so it fits a 16-bit lane: column c is bit c / 2.
// Row r is lane r / 4 of vector r % 4, which puts the rows that a leap reaches in the same lane
// of another vector, or in the lane next to it:
//
//                 lane 0   lane 1   ...   lane 7
//     rows[0]     row 0    row 4          row 28
//     rows[1]     row 1    row 5          row 29
//     rows[2]     row 2    row 6          row 30
//     rows[3]     row 3    row 7          row 31
#pragma once

#include <array>
#include <cstdint>

#include "base/simd.hpp"
#include "problems/skakac/algorithm/board.hpp"

namespace plegma::skakac {

struct alignas(64) HalfBoard {
  std::array<Shorts8, 4> rows{};

  void insert(Square square) {
    rows[square.row % 4][square.row / 4] |= static_cast<std::uint16_t>(1U << square.column / 2);
  }
  /// For a square of the other colour, this tells of its neighbour in the row.
  bool contains(Square square) const {
    return (rows[square.row % 4][square.row / 4] >> square.column / 2 & 1) != 0;
  }
  bool empty() const {
    const auto words = reinterpret_cast<Words2>(rows[0] | rows[1] | rows[2] | rows[3]);
    return (words[0] | words[1]) == 0;
  }
};

/// The squares of `open` that are one leap from a square of `from`.
/// `kColour` is (row + column) % 2 for the squares of `from`.
template <int kColour>
[[gnu::always_inline]] inline HalfBoard leap(const HalfBoard& from, const HalfBoard& open) {
  // Two columns aside is one bit aside.
  const auto two_aside = [&](int i) { return from.rows[i] << 1 | from.rows[i] >> 1; };
  // One column aside from 2b is 2b - 1 or 2b + 1: bit b - 1 or b. From 2b + 1 it is bit b or b + 1.
  const auto one_aside = [&](int i) {
    return from.rows[i] | ((kColour + i) % 2 == 0 ? from.rows[i] >> 1 : from.rows[i] << 1);
  };
  const auto four_rows_down = [](Shorts8 rows) {
    return PLEGMA_SHUFFLE(rows, Shorts8{}, 8, 0, 1, 2, 3, 4, 5, 6);
  };
  const auto four_rows_up = [](Shorts8 rows) {
    return PLEGMA_SHUFFLE(rows, Shorts8{}, 1, 2, 3, 4, 5, 6, 7, 8);
  };
  // Row r is reached from rows r ± 1 two columns aside, and from rows r ± 2 one column aside.
  return {{
      open.rows[0] & (two_aside(1) | one_aside(2) | four_rows_down(two_aside(3) | one_aside(2))),
      open.rows[1] & (two_aside(0) | two_aside(2) | one_aside(3) | four_rows_down(one_aside(3))),
      open.rows[2] & (two_aside(1) | two_aside(3) | one_aside(0) | four_rows_up(one_aside(0))),
      open.rows[3] & (two_aside(2) | one_aside(1) | four_rows_up(two_aside(0) | one_aside(1))),
  }};
}

}  // namespace plegma::skakac
