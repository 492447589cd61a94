// Divides by every square's period, and tries every leap one by one, at every second. O(T N^2).
// verdict: TLE
// score: 40
#include "board.hpp"

int main() {
  constexpr int kWidth = 34;  // with a margin of two, so that no leap needs a test
  constexpr std::array<int, 8> kLeaps{-2 * kWidth - 1, -2 * kWidth + 1, -kWidth - 2,
                                      -kWidth + 2,     kWidth - 2,      kWidth + 2,
                                      2 * kWidth - 1,  2 * kWidth + 1};
  const Board board = read_board();
  std::vector<std::pair<int, int>> periods;  // (square, period)
  std::vector<int> knight(kWidth * kWidth);
  for (int square = 0; square < board.size * board.size; ++square) {
    const int row = square / board.size;
    const int column = square % board.size;
    const int place = (row + 2) * kWidth + column + 2;
    knight[place] = board.start[row] >> column & 1;
    for (const auto& [period, squares] : board.squares_by_period) {
      if ((squares[row] >> column & 1) != 0) periods.emplace_back(place, period);
    }
  }

  std::vector<int> next(knight.size());
  for (int second = 1; second <= board.seconds; ++second) {
    for (const auto& [place, period] : periods) {
      int arrivals = 0;
      for (const int leap : kLeaps) arrivals |= knight[place + leap];
      next[place] = second % period == 0 ? arrivals : 0;
    }
    knight.swap(next);
  }

  Rows answer{};
  for (const auto& [place, period] : periods)
    answer[place / kWidth - 2] |= knight[place] << (place % kWidth - 2);
  print_answer(answer);
}
