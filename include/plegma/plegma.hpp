// Plegma's library: exact solvers for Skakac, Cars on Ice and Bingo.
// Rows and columns count from 0 throughout. Every function throws std::invalid_argument, with the
// cause, for an argument outside its stated limits, and may be called from several threads at once.
#pragma once

#include <array>
#include <chrono>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace plegma {

struct Position {
  int row = 0;
  int column = 0;

  friend bool operator==(Position left, Position right) {
    return left.row == right.row && left.column == right.column;
  }
  friend bool operator!=(Position left, Position right) { return !(left == right); }
};

/// The squares on which the knight can stand after `seconds` moves, by row and then column.
/// `periods` is square, 1 to 32 a side, with values from 1 to 10^18; `seconds` is at most 10^18.
/// Past 10^6 seconds the budget may run out, and then there is no result; there is never a guess.
std::optional<std::vector<Position>> solve_skakac(
    const std::vector<std::vector<std::uint64_t>>& periods, Position start, std::uint64_t seconds,
    std::chrono::duration<double> budget = std::chrono::seconds(10));

struct CarsResult {
  /// Pushes that empty the lot. Empty if there is a jam.
  std::vector<Position> order;
  /// Cars that each have the next in their way, and the last the first. Empty if the lot empties.
  std::vector<Position> jam;
};

/// `rows` are of equal length and made of N, S, E, W and '.'.
/// Each side is from 1 to 20,000, and there are at most 10^8 cells.
CarsResult solve_cars(const std::vector<std::string>& rows);

using BingoCard = std::array<std::array<int, 5>, 5>;

/// The indices of the cards that have Bingo, ascending.
/// Numbers are from 1 to 90, and none repeats on a card or among the balls.
std::vector<std::size_t> solve_bingo(const std::vector<BingoCard>& cards,
                                     const std::vector<int>& balls);

}  // namespace plegma
