// A row or column as seen from one end, searched 64 cells at a time.
#pragma once

#include <bitset>

#include "problems/cars/algorithm/lot.hpp"

namespace plegma::cars {

/// 64 cells of a row. Bit i of each word is about the i-th of them.
struct Chunk {
  Word cars = 0;
  Word horizontal = 0;
  Word ascending = 0;

  Word facing(Facing way) const {
    const Word horizontal_wanted = is_horizontal(way) ? ~Word{0} : 0;
    const Word ascending_wanted = is_ascending(way) ? ~Word{0} : 0;
    return cars & ~(horizontal ^ horizontal_wanted) & ~(ascending ^ ascending_wanted);
  }
};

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
  Lane(const BitGrid& cars, const Facings& facings, int row, bool from_far_end)
      : cars_(&cars.word_at({row, 0})),
        horizontal_(&facings.horizontal.word_at({row, 0})),
        ascending_(&facings.ascending.word_at({row, 0})),
        pitch_(cars.rows()),
        length_(cars.strips() * kWordBits),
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

  /// Whether any car is in [begin, end), which is not empty. Order is no matter, so this is quick.
  bool has_car(int begin, int end) const {
    const auto low = static_cast<unsigned>(from_far_end_ ? length_ - end : begin);
    const auto high = low + static_cast<unsigned>(end - begin - 1);
    Word inside = ~Word{0} << low % kWordBits;
    for (unsigned chunk = low / kWordBits; chunk < high / kWordBits; ++chunk) {
      if ((cars_[chunk * pitch_] & inside) != 0) return true;
      inside = ~Word{0};
    }
    return (cars_[high / kWordBits * pitch_] & inside) << (kWordBits - 1 - high % kWordBits) != 0;
  }

  int count(Only chosen, int begin, int end) const {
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

 private:
  static int next_chunk(int depth) { return (depth | (kWordBits - 1)) + 1; }

  /// Bit i is the cell at depth + i, as far as `end` or the end of its chunk.
  template <class Choice>
  [[gnu::always_inline]] Word cars_from(int depth, int end, Choice chosen) const {
    const std::size_t at = static_cast<unsigned>(mirror(depth)) / kWordBits * pitch_;
    const Word chunk = chosen(Chunk{cars_[at], horizontal_[at], ascending_[at]});
    const Word cars = (from_far_end_ ? reversed(chunk) : chunk) >> (depth & (kWordBits - 1));
    return end - depth < kWordBits ? cars & ((Word{1} << (end - depth)) - 1) : cars;
  }

  const Word* cars_;
  const Word* horizontal_;
  const Word* ascending_;
  std::size_t pitch_;  // from one chunk's word to the next
  int length_;
  bool from_far_end_;
};

}  // namespace plegma::cars
