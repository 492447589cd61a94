// A parking lot, at three bits a cell.
#pragma once

#include <algorithm>
#include <array>
#include <bitset>
#include <cassert>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "util/core/bits.hpp"
#include "util/core/range.hpp"
#include "util/core/square.hpp"

namespace plegma::cars {

struct Limits {
  Range side;
  std::uint64_t most_cells;
};

inline constexpr Limits kContestLimits{{1, 2'000}, 4'000'000};
inline constexpr Limits kProductLimits{{1, 20'000}, 100'000'000};

enum class Style { spaced, compact };
constexpr std::array<std::string_view, 2> kStyleNames{"spaced", "compact"};

constexpr Style style_named(std::string_view name) {
  return name == kStyleNames[1] ? Style::compact : Style::spaced;
}

/// Bit 1 says that the car moves along its row; bit 0, that it moves towards higher numbers.
enum Facing : std::uint8_t { kNorth, kSouth, kWest, kEast };
constexpr std::array<Facing, 4> kFacings{kNorth, kSouth, kWest, kEast};
constexpr std::string_view kFacingLetters = "NSWE";

constexpr bool is_horizontal(Facing facing) {
  return (facing & 2) != 0;
}
constexpr bool is_ascending(Facing facing) {
  return (facing & 1) != 0;
}
constexpr Facing opposite(Facing facing) {
  return static_cast<Facing>(facing ^ 1);
}

constexpr std::optional<Facing> facing_named(char letter) {
  for (const Facing facing : kFacings) {
    if (kFacingLetters[facing] == letter) return facing;
  }
  return std::nullopt;
}

/// The cell to which a car slides next.
constexpr Square ahead(Square car, Facing facing) {
  (is_horizontal(facing) ? car.column : car.row) += is_ascending(facing) ? 1 : -1;
  return car;
}

/// 64 cells of a row. Bit i of each word is about the i-th of them.
struct Chunk {
  Word cars = 0;
  Word horizontal = 0;
  Word ascending = 0;

  static Word bit_of(unsigned column) { return Word{1} << (column & (kWordBits - 1)); }

  Word facing(Facing way) const {
    const Word horizontal_wanted = is_horizontal(way) ? ~Word{0} : 0;
    const Word ascending_wanted = is_ascending(way) ? ~Word{0} : 0;
    return cars & ~(horizontal ^ horizontal_wanted) & ~(ascending ^ ascending_wanted);
  }

  Facing facing_at(int column) const {
    const int bit = column & (kWordBits - 1);
    return static_cast<Facing>((horizontal >> bit & 1) * 2 + (ascending >> bit & 1));
  }
};

class Lot {
 public:
  Lot(int rows, int columns)
      : rows_(rows), columns_(columns), chunks_(static_cast<std::size_t>(rows) * width_) {}

  /// From rows of equal length, one at least.
  explicit Lot(const std::vector<std::string>& letters)
      : Lot(static_cast<int>(letters.size()), static_cast<int>(letters.at(0).size())) {
    for (int row = 0; row < rows(); ++row) {
      assert(letters[row].size() == letters[0].size());
      for (int column = 0; column < columns(); ++column) {
        set({row, column}, facing_named(letters[row][column]));
      }
    }
  }

  int rows() const { return rows_; }
  int columns() const { return columns_; }
  bool contains(Square square) const {
    return square.row >= 0 && square.row < rows_ && square.column >= 0 && square.column < columns_;
  }

  /// The chunks of a row lie one after another.
  Chunk& chunk_at(Square square) { return chunks_[index_of(square)]; }
  const Chunk& chunk_at(Square square) const { return chunks_[index_of(square)]; }

  bool has_car(Square square) const {
    return (chunk_at(square).cars & Chunk::bit_of(square.column)) != 0;
  }

  Facing facing_at(Square square) const {
    assert(has_car(square));
    return chunk_at(square).facing_at(square.column);
  }

  char letter_at(Square square) const {
    return has_car(square) ? kFacingLetters[facing_at(square)] : '.';
  }

  void set(Square square, std::optional<Facing> car) {
    const auto set_bit = [bit = Chunk::bit_of(square.column)](Word& word, bool value) {
      word = value ? word | bit : word & ~bit;
    };
    Chunk& chunk = chunk_at(square);
    set_bit(chunk.cars, car.has_value());
    set_bit(chunk.horizontal, car && is_horizontal(*car));
    set_bit(chunk.ascending, car && is_ascending(*car));
  }

  std::uint64_t count_cars() const {
    std::uint64_t cars = 0;
    for (const Chunk& chunk : chunks_) cars += std::bitset<kWordBits>(chunk.cars).count();
    return cars;
  }

  /// Calls store(Square, Word) with one part of each chunk that the transposed lot has.
  template <class Store>
  void transpose_part(Word Chunk::*part, Store store) const {
    for (int top = 0; top < rows_; top += kWordBits) {
      for (int left = 0; left < columns_; left += kWordBits) {
        std::array<Word, kWordBits> block{};
        for (int i = 0; i < std::min(kWordBits, rows_ - top); ++i)
          block[i] = chunk_at({top + i, left}).*part;
        transpose(block);
        for (int i = 0; i < std::min(kWordBits, columns_ - left); ++i)
          store(Square{left + i, top}, block[i]);
      }
    }
  }

  /// With each column stored as a row. Every car keeps its letter.
  Lot transposed() const {
    Lot turned(columns_, rows_);
    for (const auto part : {&Chunk::cars, &Chunk::horizontal, &Chunk::ascending})
      transpose_part(part, [&](Square first, Word bits) { turned.chunk_at(first).*part = bits; });
    return turned;
  }

 private:
  std::size_t index_of(Square square) const {
    assert(contains(square));
    return square.row * width_ + static_cast<unsigned>(square.column) / kWordBits;
  }

  int rows_;
  int columns_;
  std::size_t width_ = words_for(columns_);
  std::vector<Chunk> chunks_;
};

}  // namespace plegma::cars
