// A row or column as seen from one end, searched 64 cells at a time.
#pragma once

#include <algorithm>
#include <bitset>

#include "problems/cars/algorithm/lot.hpp"

namespace plegma::cars {

/// Choices of cars, for a lane to search. They are told where the chunk begins.
struct Only {
  Facing facing;
  Word operator()(const Chunk& chunk, int /*position*/) const { return chunk.facing(facing); }
};
struct AllBut {
  Facing facing;
  Word operator()(const Chunk& chunk, int /*position*/) const {
    return chunk.cars ^ chunk.facing(facing);
  }
};

/// A position is a row or column number. A depth counts cells from the lane's end; from the south
/// and east that includes the padding which fills the last chunk.
class Lane {
 public:
  Lane(const Lot& lot, int row, bool from_far_end)
      : chunks_(&lot.chunk_at({row, 0})),
        length_(words_for(lot.columns()) * kWordBits),
        from_far_end_(from_far_end) {}

  int length() const { return length_; }

  /// Turns a depth into a position, and back.
  int mirror(int index) const { return from_far_end_ ? length_ - 1 - index : index; }

  /// The depth of the first chosen car in [begin, end); else `end`.
  template <class Choice>
  [[gnu::always_inline]] int find(Choice chosen, int begin, int end) const {
    for (int depth = begin; depth < end; depth = next_chunk(depth)) {
      const Word cars = cars_from(depth, end, chosen);
      if (cars != 0) return depth + __builtin_ctzll(cars);
    }
    return end;
  }

  template <class Choice>
  int count(Choice chosen, int begin, int end) const {
    std::size_t cars = 0;
    for (int depth = begin; depth < end; depth = next_chunk(depth)) {
      const Word some = cars_from(depth, end, chosen);
      if (some != 0) cars += std::bitset<kWordBits>(some).count();
    }
    return static_cast<int>(cars);
  }

  /// Visits the position of each chosen car in [begin, end), nearest first.
  template <class Visit>
  [[gnu::always_inline]] void for_each(Only chosen, int begin, int end, Visit visit) const {
    for (int depth = begin; depth < end; depth = next_chunk(depth)) {
      const std::ptrdiff_t position = mirror(depth);
      Word cars = cars_from(depth, end, chosen);
      if (from_far_end_) {
        for (; cars != 0; cars &= cars - 1) visit(position - __builtin_ctzll(cars));
      } else {
        for (; cars != 0; cars &= cars - 1) visit(position + __builtin_ctzll(cars));
      }
    }
  }

  /// Starts to load the first chunks of [begin, end) into the cache.
  [[gnu::always_inline]] void prefetch(int begin, int end) const {
    for (const int depth : {begin, std::min(begin + 2 * kWordBits, end - 1),
                            std::min(begin + 4 * kWordBits, end - 1)})
      __builtin_prefetch(&chunks_[mirror(depth) / kWordBits]);
  }

 private:
  static int next_chunk(int depth) { return (depth | (kWordBits - 1)) + 1; }

  /// Bit i is the cell at depth + i, as far as `end` or the end of its chunk.
  template <class Choice>
  [[gnu::always_inline]] Word cars_from(int depth, int end, Choice chosen) const {
    const int index = static_cast<int>(static_cast<unsigned>(mirror(depth)) / kWordBits);
    const Word chunk = chosen(chunks_[index], index * kWordBits);
    const Word cars = (from_far_end_ ? reversed(chunk) : chunk) >> (depth & (kWordBits - 1));
    return end - depth < kWordBits ? cars & ((Word{1} << (end - depth)) - 1) : cars;
  }

  const Chunk* chunks_;
  int length_;
  bool from_far_end_;
};

}  // namespace plegma::cars
