// A parking lot, at three bits a cell.
#pragma once

#include <array>
#include <cassert>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "util/core/range.hpp"
#include "problems/cars/algorithm/bit_grid.hpp"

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

/// The two bits of each car's facing.
struct Facings {
  BitGrid horizontal;
  BitGrid ascending;

  [[gnu::always_inline]] Facing at(Square car) const {
    return static_cast<Facing>((horizontal[car] ? 2 : 0) + (ascending[car] ? 1 : 0));
  }
  /// With each column stored as a row. Every car keeps its letter.
  Facings transposed() const { return {horizontal.transposed(), ascending.transposed()}; }
};

struct Lot {
  BitGrid cars;
  Facings facings;

  Lot(int rows, int columns) : cars(rows, columns), facings{{rows, columns}, {rows, columns}} {}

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

  int rows() const { return cars.rows(); }
  int columns() const { return cars.columns(); }
  bool contains(Square square) const { return cars.contains(square); }
  bool has_car(Square square) const { return cars[square]; }

  Facing facing_at(Square square) const {
    assert(has_car(square));
    return facings.at(square);
  }

  char letter_at(Square square) const {
    return has_car(square) ? kFacingLetters[facing_at(square)] : '.';
  }

  void set(Square square, std::optional<Facing> car) {
    cars.set(square, car.has_value());
    facings.horizontal.set(square, car && is_horizontal(*car));
    facings.ascending.set(square, car && is_ascending(*car));
  }
};

}  // namespace plegma::cars
