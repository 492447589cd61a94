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

#include "base/bits.hpp"
#include "base/range.hpp"
#include "base/square.hpp"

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

  Word facing(Facing way) const {
    const Word horizontal_wanted = is_horizontal(way) ? ~Word{0} : 0;
    const Word ascending_wanted = is_ascending(way) ? ~Word{0} : 0;
    return cars & ~(horizontal ^ horizontal_wanted) & ~(ascending ^ ascending_wanted);
  }
};

class Lot {
 public:
  Lot(int rows, int columns)
      : rows_(rows), columns_(columns), chunks_(static_cast<std::size_t>(rows) * chunks_per_row_) {}

  /// From rows of equal length, one at least.
  explicit Lot(const std::vector<std::string>& letters)
      : Lot(static_cast<int>(letters.size()), static_cast<int>(letters.at(0).size())) {
    for (int row = 0; row < rows_; ++row) {
      assert(letters[row].size() == letters[0].size());
      for (int column = 0; column < columns_; ++column) {
        set({row, column}, facing_named(letters[row][column]));
      }
    }
  }

  int rows() const { return rows_; }
  int columns() const { return columns_; }
  bool contains(Square square) const {
    return square.row >= 0 && square.row < rows_ && square.column >= 0 && square.column < columns_;
  }

  int chunks_per_row() const { return chunks_per_row_; }
  Chunk* row(int row) { return &chunks_[static_cast<std::size_t>(row) * chunks_per_row_]; }
  const Chunk* row(int row) const {
    return &chunks_[static_cast<std::size_t>(row) * chunks_per_row_];
  }

  bool has_car(Square square) const { return bit_at(square, &Chunk::cars) != 0; }

  Facing facing_at(Square square) const {
    assert(has_car(square));
    return static_cast<Facing>(2 * bit_at(square, &Chunk::horizontal) +
                               bit_at(square, &Chunk::ascending));
  }

  std::uint64_t count_cars() const {
    std::uint64_t cars = 0;
    for (const Chunk& chunk : chunks_) cars += std::bitset<kWordBits>(chunk.cars).count();
    return cars;
  }

  char letter_at(Square square) const {
    return has_car(square) ? kFacingLetters[facing_at(square)] : '.';
  }

  void set(Square square, std::optional<Facing> car) {
    Chunk& chunk = row(square.row)[square.column / kWordBits];
    const Word bit = Word{1} << square.column % kWordBits;
    const auto assign = [bit](Word& word, bool value) { word = value ? word | bit : word & ~bit; };
    assign(chunk.cars, car.has_value());
    assign(chunk.horizontal, car && is_horizontal(*car));
    assign(chunk.ascending, car && is_ascending(*car));
  }

  /// The same cells with each column stored as a row. Every car keeps its letter.
  Lot by_columns() const {
    Lot turned(columns_, rows_);
    for (int top = 0; top < rows_; top += kWordBits) {
      for (int left = 0; left < columns_; left += kWordBits) {
        const int height = std::min(kWordBits, rows_ - top);
        const int width = std::min(kWordBits, columns_ - left);
        for (Word Chunk::*const plane : {&Chunk::cars, &Chunk::horizontal, &Chunk::ascending}) {
          std::array<Word, kWordBits> block{};
          for (int i = 0; i < height; ++i) block[i] = row(top + i)[left / kWordBits].*plane;
          transpose(block);
          for (int i = 0; i < width; ++i) turned.row(left + i)[top / kWordBits].*plane = block[i];
        }
      }
    }
    return turned;
  }

 private:
  Word bit_at(Square square, Word Chunk::*plane) const {
    assert(contains(square));
    const auto column = static_cast<unsigned>(square.column);
    return row(square.row)[column / kWordBits].*plane >> column % kWordBits & 1;
  }

  int rows_;
  int columns_;
  int chunks_per_row_ = words_for(columns_);
  std::vector<Chunk> chunks_;
};

}  // namespace plegma::cars
