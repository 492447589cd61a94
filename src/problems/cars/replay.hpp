// A lot from which cars are pushed in any order, in O(N M) for all of them together.
#pragma once

#include <algorithm>
#include <array>
#include <vector>

#include "problems/cars/algorithm/lot.hpp"

namespace plegma::cars {

/// The cars that remain are kept twice in one string of bits, row by row and then column by column.
/// Every line fills whole words, so a car's way out is the rest of a word and the words beyond it.
class Replay {
 public:
  explicit Replay(const Lot& lot) : lot_(lot) {
    for (std::size_t word = 0; word < columns_start_ / kWordBits; ++word)
      words_[word] = chunks_[word].cars;
    lot.transpose_part(&Chunk::cars, [this](Square first, Word cars) {
      words_[(columns_start_ + first.row * column_bits_ + first.column) / kWordBits] = cars;
    });
    for (int row = 0; row < lot.rows(); ++row) open_ends(row * row_bits_, row_bits_);
    for (int column = 0; column < lot.columns(); ++column)
      open_ends(columns_start_ + column * column_bits_, column_bits_);
  }

  /// As it was at the start.
  const Lot& lot() const { return lot_; }
  std::uint64_t pushes() const { return pushes_; }

  bool has_car(Square square) const {
    const unsigned place = square.row * row_bits_ + square.column;
    return (words_[place / kWordBits] & Chunk::bit_of(place)) != 0;
  }

  /// Whether there is a car here, with nothing in its way.
  bool is_free(Square square) { return can_leave(path_of(square)); }

  bool try_push(Square square) { return try_pushes({square}) == 1; }

  /// Returns how many it has pushed before one that is refused. It finds many paths before it
  /// follows them, so that their cache misses overlap.
  [[gnu::flatten]] std::size_t try_pushes(const std::vector<Square>& squares) {
    std::array<Path, 256> paths;
    std::size_t done = 0;
    for (bool is_refused = false; !is_refused && done < squares.size();) {
      const std::size_t count = std::min(paths.size(), squares.size() - done);
      for (std::size_t at = 0; at < count; ++at) paths[at] = path_of(squares[done + at]);
      std::size_t at = 0;
      for (; at < count && can_leave(paths[at]); ++at) {
        const Path path = paths[at];
        words_[path.along / kWordBits] ^= Chunk::bit_of(path.along);
        words_[path.across / kWordBits] ^= Chunk::bit_of(path.across);
      }
      done += at;
      is_refused = at < count;
    }
    pushes_ += done;
    return done;
  }

 private:
  /// A car's two places in the string: in the line along which it slides, and in the other.
  struct Path {
    unsigned along;
    unsigned across;
    Word ascending;  // 0 or 1
  };

  void open_ends(unsigned line_start, unsigned bits) {
    is_open_[line_start / kWordBits][0] = is_open_[(line_start + bits - 1) / kWordBits][1] = true;
  }

  /// It has no branch on the facing, which could not be predicted.
  Path path_of(Square square) const {
    const unsigned in_row = square.row * row_bits_ + square.column;
    const unsigned in_column = columns_start_ + square.column * column_bits_ + square.row;
    const Chunk& chunk = chunks_[in_row / kWordBits];
    const unsigned swap =
        (in_row ^ in_column) & -static_cast<unsigned>(chunk.horizontal >> in_row % kWordBits & 1);
    return {in_column ^ swap, in_row ^ swap, chunk.ascending >> in_row % kWordBits & 1};
  }

  bool can_leave(Path path) {
    const Word bit = Chunk::bit_of(path.along);
    const Word way_out = ((bit - 1) ^ -path.ascending) | bit;
    const std::size_t word = path.along / kWordBits;
    return (words_[word] & way_out) == bit &&
           (is_open_[word][path.ascending] || try_to_open(word, path.ascending));
  }

  /// Each word opens once on each side, so the walks that succeed take O(N M) in all.
  [[gnu::noinline, gnu::cold]] bool try_to_open(std::size_t word, Word side) {
    const std::size_t step = side == 0 ? -1 : 1;
    std::size_t open = word;
    do {
      open += step;
      if (words_[open] != 0) return false;
    } while (!is_open_[open][side]);
    while (open != word) is_open_[open -= step][side] = true;
    return true;
  }

  const Lot& lot_;
  const Chunk* chunks_ = &lot_.chunk_at({0, 0});
  unsigned row_bits_ = words_for(lot_.columns()) * kWordBits;
  unsigned column_bits_ = words_for(lot_.rows()) * kWordBits;
  unsigned columns_start_ = lot_.rows() * row_bits_;
  std::vector<Word> words_ =
      std::vector<Word>((columns_start_ + lot_.columns() * column_bits_) / kWordBits);
  /// By word and side: whether all the words between it and that end of its line are empty.
  std::vector<std::array<bool, 2>> is_open_{words_.size()};
  std::uint64_t pushes_ = 0;
};

}  // namespace plegma::cars
