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
#include <cstring>

#include "util/core/simd.hpp"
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
  bool operator==(const HalfBoard& other) const {
    return std::memcmp(this, &other, sizeof rows) == 0;  // NOLINT(*-memory-comparison)
  }

  /// Becomes left | right, a `Vector` at a time. Vectors with lanes of one type may alias.
  template <class Vector>
  [[gnu::always_inline]] void unite(const HalfBoard& left, const HalfBoard& right) {
#pragma GCC unroll 4
    for (std::size_t i = 0; i < sizeof rows / sizeof(Vector); ++i) {
      reinterpret_cast<Vector*>(this)[i] =
          reinterpret_cast<const Vector*>(&left)[i] | reinterpret_cast<const Vector*>(&right)[i];
    }
  }
  template <class Vector>
  [[gnu::always_inline]] void copy(const HalfBoard& other) {
    unite<Vector>(other, other);
  }
};

/// Those of the squares that the knight meets at the seconds of this parity.
inline HalfBoard half_of(const Board& board, const SquareSet& squares, Time parity) {
  HalfBoard half;
  for (int square = 0; square < board.square_count(); ++square) {
    if (squares[square] && board.parity_of(square) == parity) half.insert(board.square_at(square));
  }
  return half;
}

/// Lanes 0 to 7 are one board, and lanes 8 to 15 another.
using TwoBoards = std::array<Shorts16, 4>;

[[gnu::always_inline]] inline TwoBoards side_by_side(const HalfBoard& low, const HalfBoard& high) {
  TwoBoards both;
#pragma GCC unroll 2
  for (std::size_t i = 0; i < 2; ++i) {
    using Words4 = std::uint64_t __attribute__((vector_size(32)));
    const auto left = Words4(reinterpret_cast<const Shorts16*>(&low)[i]);
    const auto right = Words4(reinterpret_cast<const Shorts16*>(&high)[i]);
    both[2 * i] = Shorts16(PLEGMA_SHUFFLE(left, right, 0, 1, 4, 5));
    both[2 * i + 1] = Shorts16(PLEGMA_SHUFFLE(left, right, 2, 3, 6, 7));
  }
  return both;
}

/// Moves the knight to the squares of `open` that are one leap away.
/// `kColour` is (row + column) % 2 for the squares that it leaves.
template <int kColour, class Vector>
[[gnu::always_inline]] inline void leap(std::array<Vector, 4>& knight,
                                        const std::array<Vector, 4>& open) {
  // Lane 0 of these is rows -2 to 5.
  std::array<Vector, 8> rows{Vector{}, Vector{}, knight[0], knight[1], knight[2], knight[3]};
  shift_lanes<1>(knight[2], rows[0]);
  shift_lanes<1>(knight[3], rows[1]);
  shift_lanes<-1>(knight[0], rows[6]);
  shift_lanes<-1>(knight[1], rows[7]);
#pragma GCC unroll 4
  for (int i = 0; i < 4; ++i) {
    // From one row away, a leap goes two columns aside: from bit b to b - 1 or b + 1.
    // From two rows away it goes one aside: from column 2b to bit b - 1 or b, and from column
    // 2b + 1 to bit b or b + 1.
    const Vector near = rows[i + 1] | rows[i + 3];
    const Vector far = rows[i] | rows[i + 4];
    knight[i] = open[i] & ((kColour + i) % 2 == 0 ? (near | far) >> 1 | (far | near << 1)
                                                  : (near | far) << 1 | (far | near >> 1));
  }
}

}  // namespace plegma::skakac
