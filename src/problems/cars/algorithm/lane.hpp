// A row or column as seen from one end, searched 64 cells at a time.
#pragma once

#include "problems/cars/algorithm/lot.hpp"

namespace plegma::cars {

/// Choices of cars, for a lane to search.
struct Only {
  Facing facing;
  Word operator()(const Chunk& chunk) const { return chunk.facing(facing); }
};
struct AllBut {
  Facing facing;
  Word operator()(const Chunk& chunk) const { return chunk.cars ^ chunk.facing(facing); }
};

/// A position is a row or column number. A depth counts cells from the lane's end; from the south
/// and east that includes the padding which fills the last chunk.
class Lane {
 public:
  Lane(const Chunk* chunks, int chunk_count, bool from_far_end)
      : chunks_(chunks), length_(chunk_count * kWordBits), from_far_end_(from_far_end) {}

  int length() const { return length_; }

  /// Turns a depth into a position, and back.
  int mirror(int index) const { return from_far_end_ ? length_ - 1 - index : index; }

  /// One past the depth of the deepest chosen car; 0 if there is none.
  int end_of(Only chosen) const {
    for (int depth = length_; depth > 0; depth -= kWordBits) {
      const Word cars = cars_from(depth - kWordBits, chosen);
      if (cars != 0) return depth - __builtin_clzll(cars);
    }
    return 0;
  }

  /// The depth of the first chosen car in [begin, end) whose position `stops` accepts; else `end`.
  /// Costs one step for each chosen car and for each 64 cells.
  template <class Choice, class Stops>
  [[gnu::always_inline]] int find(Choice chosen, int begin, int end, Stops stops) const {
    const int step = from_far_end_ ? -1 : 1;
    for (int depth = begin; depth < end; depth = (depth | (kWordBits - 1)) + 1) {
      Word cars = cars_from(depth, chosen);
      if (end - depth < kWordBits) cars &= (Word{1} << (end - depth)) - 1;
      for (const int position = mirror(depth); cars != 0; cars &= cars - 1) {
        const int offset = __builtin_ctzll(cars);
        if (stops(position + step * offset)) return depth + offset;
      }
    }
    return end;
  }

  int find(Only chosen, int begin, int end) const {
    return find(chosen, begin, end, [](int /*position*/) { return true; });
  }

  template <class Visit>
  [[gnu::always_inline]] void for_each(Only chosen, int begin, int end, Visit visit) const {
    find(chosen, begin, end, [&](int position) {
      visit(position);
      return false;
    });
  }

 private:
  /// Bit i is the cell at depth + i, as far as the end of its chunk.
  template <class Choice>
  [[gnu::always_inline]] Word cars_from(int depth, Choice chosen) const {
    const Word cars = chosen(chunks_[static_cast<unsigned>(mirror(depth)) / kWordBits]);
    return (from_far_end_ ? reversed(cars) : cars) >> (depth & (kWordBits - 1));
  }

  const Chunk* chunks_;
  int length_;
  bool from_far_end_;
};

}  // namespace plegma::cars
