// A game of Bingo and who wins it: a 25-bit mask of drawn cells, against twelve line masks.
#pragma once

#include <algorithm>
#include <array>
#include <bitset>
#include <cstdint>
#include <string>
#include <vector>

#include "util/core/range.hpp"

namespace plegma::bingo {

struct Limits {
  Range players;
  Range balls_drawn;
  Range name_bytes;
};

inline constexpr Limits kContestLimits{{1, 50}, {1, 90}, {1, 20}};
inline constexpr Limits kProductLimits{{1, 1'000'000}, {0, 90}, {1, 200}};
constexpr Range kBalls{1, 90};
constexpr int kSide = 5;
constexpr int kCells = kSide * kSide;

using Ball = std::uint8_t;
using BallSet = std::bitset<kBalls.max + 1>;
using Card = std::array<Ball, kCells>;  // row by row

struct Player {
  std::string name;
  Card card;
};

struct Game {
  std::vector<Player> players;
  std::vector<Ball> balls;  // in the order drawn
};

/// Bit 5r + c stands for row r, column c.
using CellMask = std::uint32_t;

/// Five rows, five columns, the diagonal from the top left, and the one from the top right.
constexpr std::array<CellMask, 2 * kSide + 2> kLines = [] {
  std::array<CellMask, 2 * kSide + 2> lines{};
  for (int row = 0; row < kSide; ++row) {
    for (int column = 0; column < kSide; ++column) {
      const CellMask cell = CellMask{1} << (kSide * row + column);
      lines[row] |= cell;
      lines[kSide + column] |= cell;
      if (row == column) lines[lines.size() - 2] |= cell;
      if (row + column == kSide - 1) lines.back() |= cell;
    }
  }
  return lines;
}();

inline BallSet set_of(const std::vector<Ball>& balls) {
  BallSet set;
  for (const Ball ball : balls) set.set(ball);
  return set;
}

inline CellMask drawn_cells(const Card& card, const BallSet& drawn) {
  CellMask cells = 0;
  for (int cell = 0; cell < kCells; ++cell)
    cells |= static_cast<CellMask>(drawn[card[cell]]) << cell;
  return cells;
}

inline bool has_bingo(CellMask cells) {
  return std::any_of(kLines.begin(), kLines.end(),
                     [cells](CellMask line) { return (cells & line) == line; });
}

/// The winners' places in `game.players`, in order.
inline std::vector<std::size_t> winners(const Game& game) {
  const BallSet drawn = set_of(game.balls);
  std::vector<std::size_t> found;
  for (std::size_t player = 0; player < game.players.size(); ++player) {
    if (has_bingo(drawn_cells(game.players[player].card, drawn))) found.push_back(player);
  }
  return found;
}

}  // namespace plegma::bingo
