// What the Skakac solutions share: reading, writing, and one bit mask for each row.
#pragma once

#include <array>
#include <bitset>
#include <iostream>
#include <map>
#include <vector>

using Rows = std::array<unsigned, 30>;

struct Board {
  int size = 0;
  int seconds = 0;
  Rows start{};
  std::map<int, Rows> squares_by_period;

  /// Costs a division for each different period.
  Rows open_at(int second) const {
    Rows open{};
    for (const auto& [period, squares] : squares_by_period) {
      for (int row = 0; second % period == 0 && row < size; ++row) open[row] |= squares[row];
    }
    return open;
  }
};

inline Board read_board() {
  Board board;
  int start_row = 0;
  int start_column = 0;
  std::cin >> board.size >> board.seconds >> start_row >> start_column;
  board.start[start_row - 1] = 1U << (start_column - 1);
  for (int square = 0; square < board.size * board.size; ++square) {
    int period = 0;
    std::cin >> period;
    board.squares_by_period[period][square / board.size] |= 1U << square % board.size;
  }
  return board;
}

/// The squares of `open` that are a leap from a square of `from`.
inline Rows leap(const Rows& from, const Rows& open) {
  const auto aside = [&](std::size_t row, int columns) {
    return row < from.size() ? from[row] << columns | from[row] >> columns : 0;
  };
  Rows to{};
  for (std::size_t row = 0; row < to.size(); ++row) {
    to[row] =
        open[row] & (aside(row - 1, 2) | aside(row + 1, 2) | aside(row - 2, 1) | aside(row + 2, 1));
  }
  return to;
}

/// Element i is the squares open at second first + i, by a sieve over the periods.
inline std::vector<Rows> open_during(const Board& board, int first, int count) {
  std::vector<Rows> open(count);
  for (const auto& [period, squares] : board.squares_by_period) {
    for (int at = (period - first % period) % period; at < count; at += period) {
      for (std::size_t row = 0; row < squares.size(); ++row) open[at][row] |= squares[row];
    }
  }
  return open;
}

inline void print_answer(const Rows& knight) {
  std::size_t count = 0;
  for (const unsigned row : knight) count += std::bitset<32>(row).count();
  std::cout << count << '\n';
  for (std::size_t square = 0; square < 32 * knight.size(); ++square) {
    if ((knight[square / 32] >> square % 32 & 1) != 0)
      std::cout << square / 32 + 1 << ' ' << square % 32 + 1 << '\n';
  }
}
