// The moves that the knight can ever make on a board, and the squares where it can stay for ever.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "problems/skakac/algorithm/board.hpp"

namespace plegma::skakac {

constexpr std::array<Square, 8> kKnightLeaps{
    {{-2, -1}, {-2, 1}, {-1, -2}, {-1, 2}, {1, -2}, {1, 2}, {2, -1}, {2, 1}}};

/// The period of a square as the knight meets it, every other second: it can stand there at
/// seconds 2j + parity for the j in one class modulo this. 0 means never: K is even, parity odd.
inline Time stride_of(const Board& board, int square) {
  const Time period = board.periods[square];
  if (period % 2 == 1) return period;
  return board.parity_of(square) == 0 ? period / 2 : 0;
}

class Moves {
 public:
  struct Targets {
    std::array<std::int16_t, 8> squares{};
    std::uint8_t count = 0;

    const std::int16_t* begin() const { return squares.data(); }
    const std::int16_t* end() const { return squares.data() + count; }
  };

  explicit Moves(const Board& board) : targets_(board.periods.size()) {
    const int start = board.number_of(board.start);
    std::vector<Time> strides(board.periods.size());
    for (int square = 0; square < board.square_count(); ++square) {
      if (board.periods[square] <= board.seconds || square == start)
        strides[square] = stride_of(board, square);
    }
    std::vector<int> queue{start};
    usable_.set(start);
    for (std::size_t next = 0; next < queue.size(); ++next) {
      const int square = queue[next];
      const Square from = board.square_at(square);
      Targets& list = targets_[square];
      for (const Square leap : kKnightLeaps) {
        const Square to{from.row + leap.row, from.column + leap.column};
        if (!board.contains(to)) continue;
        const int target = board.number_of(to);
        list.squares[list.count] = static_cast<std::int16_t>(target);
        list.count += strides[target] != 0 ? 1 : 0;
      }
      for (const int target : list) {
        if (strides[square] == 1 && strides[target] == 1) anchors_.set(square);
        if (!usable_[target]) queue.push_back(target);
        usable_[target] = true;
      }
    }
  }

  /// The start, and what is joined to it by squares that open in time.
  const SquareSet& usable() const { return usable_; }
  /// The usable squares one leap away.
  const Targets& from(int square) const { return targets_[square]; }

  /// An anchor is always open when the knight can come, and so is one of its neighbours.
  /// A knight that gets there can shuttle between the two for ever.
  bool is_anchor(int square) const { return anchors_[square]; }
  const SquareSet& anchors() const { return anchors_; }

 private:
  std::vector<Targets> targets_;
  SquareSet usable_;
  SquareSet anchors_;
};

}  // namespace plegma::skakac
