// Looks at every square and each of its eight leaps at every second. O(T N^2).
// verdict: TLE
// score: 40
#include "board.hpp"

static unsigned leaps_onto(const Rows& knight, int size, int row, int column) {
  constexpr std::array<std::array<int, 2>, 8> kLeaps{
      {{1, 2}, {2, 1}, {-1, 2}, {-2, 1}, {1, -2}, {2, -1}, {-1, -2}, {-2, -1}}};
  unsigned found = 0;
  for (const auto& [down, right] : kLeaps) {
    if (row + down < 0 || row + down >= size || column + right < 0) continue;
    found |= knight[row + down] >> (column + right) & 1;
  }
  return found;
}

int main() {
  const Board board = read_board();
  Rows knight = board.start;
  for (int second = 1; second <= board.seconds; ++second) {
    const Rows open = board.open_at(second);
    Rows next{};
    for (int row = 0; row < board.size; ++row) {
      for (int column = 0; column < board.size; ++column) {
        next[row] |= open[row] & leaps_onto(knight, board.size, row, column) << column;
      }
    }
    knight = next;
  }
  print_answer(knight);
}
