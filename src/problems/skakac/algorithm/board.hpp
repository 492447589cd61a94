// A Skakac board.
#pragma once

#include <bitset>
#include <cstdint>
#include <vector>

#include "util/core/square.hpp"

namespace plegma::skakac {

using Time = std::uint64_t;

constexpr int kLongestSide = 32;

/// Squares are numbered row by row, from 0.
using SquareSet = std::bitset<kLongestSide * kLongestSide>;

struct Board {
  int size = 0;
  Time seconds = 0;  // T
  Square start;
  std::vector<Time> periods;  // K, by square number

  int square_count() const { return size * size; }
  int number_of(Square square) const { return square.row * size + square.column; }
  Square square_at(int number) const { return {number / size, number % size}; }
  bool contains(Square square) const {
    return square.row >= 0 && square.row < size && square.column >= 0 && square.column < size;
  }
  std::vector<Square> squares_of(const SquareSet& set) const {
    std::vector<Square> squares;
    for (int number = 0; number < square_count(); ++number) {
      if (set[number]) squares.push_back(square_at(number));
    }
    return squares;
  }
  bool is_open(int square, Time second) const { return second % periods[square] == 0; }

  /// Every move changes colour, so the knight can be on a square only at even seconds (0) or
  /// only at odd ones (1).
  Time parity_of(int number) const {
    const Square square = square_at(number);
    return static_cast<Time>(square.row + square.column + start.row + start.column) % 2;
  }
};

/// All the squares on which the knight can stand at one second.
struct Snapshot {
  Time second = 0;
  SquareSet squares;
};

inline Snapshot starting_snapshot(const Board& board) {
  return {0, SquareSet().set(board.number_of(board.start))};
}

}  // namespace plegma::skakac
