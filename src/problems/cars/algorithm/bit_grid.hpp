// One bit for each cell of a rectangle, in upright strips that are a word wide:
//
//                columns 0-63   64-127
//     row 0        word 0       word 3
//     row 1        word 1       word 4
//     row 2        word 2       word 5
//
// So a walk along a row takes 64 cells a step, and a walk down a column reads adjacent words.
#pragma once

#include <algorithm>
#include <array>
#include <bitset>
#include <cassert>
#include <cstdint>
#include <vector>

#include "util/core/bits.hpp"
#include "util/core/square.hpp"

namespace plegma::cars {

class BitGrid {
 public:
  BitGrid(int rows, int columns)
      : rows_(rows), columns_(columns), words_(static_cast<std::size_t>(rows) * strips()) {}

  int rows() const { return rows_; }
  int columns() const { return columns_; }
  int strips() const { return words_for(columns_); }
  bool contains(Square square) const {
    return square.row >= 0 && square.row < rows_ && square.column >= 0 && square.column < columns_;
  }

  /// The word that holds this cell's bit, and the bit.
  Word& word_at(Square square) { return words_[index_of(square)]; }
  const Word& word_at(Square square) const { return words_[index_of(square)]; }
  static Word bit_of(Square square) { return Word{1} << (square.column & (kWordBits - 1)); }

  bool operator[](Square square) const { return (word_at(square) & bit_of(square)) != 0; }

  void set(Square square, bool value) {
    Word& word = word_at(square);
    word = value ? word | bit_of(square) : word & ~bit_of(square);
  }

  std::uint64_t count() const {
    std::uint64_t ones = 0;
    for (const Word word : words_) ones += std::bitset<kWordBits>(word).count();
    return ones;
  }

  BitGrid transposed() const {
    BitGrid turned(columns_, rows_);
    for (int left = 0; left < columns_; left += kWordBits) {
      for (int top = 0; top < rows_; top += kWordBits) {
        std::array<Word, kWordBits> block{};
        std::copy_n(&word_at({top, left}), std::min(kWordBits, rows_ - top), block.begin());
        transpose(block);
        std::copy_n(block.begin(), std::min(kWordBits, columns_ - left),
                    &turned.word_at({left, top}));
      }
    }
    return turned;
  }

 private:
  std::size_t index_of(Square square) const {
    assert(contains(square));
    return static_cast<std::size_t>(square.column) / kWordBits * rows_ + square.row;
  }

  int rows_;
  int columns_;
  std::vector<Word> words_;
};

}  // namespace plegma::cars
