// Plays the game second by second, the whole board at a time. A few nanoseconds a second.
// Which squares are open when comes from a segmented sieve, so no second needs a division.
#pragma once

#include <algorithm>
#include <array>
#include <cassert>
#include <cstring>
#include <iterator>
#include <vector>

#include "base/backend.hpp"
#include "problems/skakac/algorithm/half_board.hpp"
#include "problems/skakac/algorithm/moves.hpp"

namespace plegma::skakac {

class Scanner {
 public:
  Scanner(const Board& board, Backend backend) : board_(board), backend_(backend) {
    std::vector<std::pair<Time, int>> by_rhythm;  // (2 * stride + parity, square)
    by_rhythm.reserve(board.periods.size());
    for (int square = 0; square < board.square_count(); ++square) {
      const Time stride = stride_of(board, square);
      if (stride == 1) {
        always_open_[board.parity_of(square)].insert(board.square_at(square));
      } else if (stride > 1 && board.periods[square] <= board.seconds) {
        by_rhythm.emplace_back(2 * stride + board.parity_of(square), square);
      }
    }
    std::sort(by_rhythm.begin(), by_rhythm.end());
    groups_.reserve(by_rhythm.size());
    rhythms_.reserve(by_rhythm.size());
    for (const auto& [key, square] : by_rhythm) {
      const Rhythm rhythm{key / 2 * 2, key % 2 == 0 ? 0 : key / 2, 0};
      if (rhythms_.empty() || rhythms_.back().step != rhythm.step ||
          rhythms_.back().phase != rhythm.phase) {
        rhythms_.push_back(rhythm);
        groups_.emplace_back();
      }
      groups_.back().insert(board.square_at(square));
    }
  }

  /// Where the knight can be at second `until`, if it can be on `from.squares` at `from.second`.
  /// `history`, if given, gains the squares of each second in between, unless the knight dies.
  Snapshot advance(const Snapshot& from, Time until, std::vector<HalfBoard>* history = nullptr) {
    assert(from.second <= until && until <= board_.seconds);
    HalfBoard knight;
    for (int square = 0; square < board_.square_count(); ++square) {
      if (!from.squares[square]) continue;
      assert(board_.parity_of(square) == from.second % 2);
      knight.insert(board_.square_at(square));
    }
    for (Rhythm& rhythm : rhythms_) {
      rhythm.wait = (rhythm.phase + rhythm.step - (from.second + 1) % rhythm.step) % rhythm.step;
    }
    for (Time second = from.second; second < until && !knight.empty();) {
      const auto length = static_cast<std::size_t>(std::min<Time>(until - second, kSegment));
      play_segment(knight, second, length);
      if (history != nullptr) std::copy_n(segment_.begin(), length, std::back_inserter(*history));
      second += length;
    }
    Snapshot result{until, {}};
    for (int square = 0; square < board_.square_count(); ++square) {
      result.squares[square] =
          board_.parity_of(square) == until % 2 && knight.contains(board_.square_at(square));
    }
    return result;
  }

 private:
  static constexpr std::size_t kSegment = 2048;  // seconds; 128 KB stays in the second-level cache

  /// A group of squares is open, and of the right colour, at the seconds ≡ phase (mod step).
  struct Rhythm {
    Time step;
    Time phase;
    Time wait;  // from the start of the next segment to the next such second
  };

  void play_segment(HalfBoard& knight, Time second, std::size_t length) {
    if (backend_ == Backend::avx2) {
#ifdef __x86_64__
      return play_segment_avx2(knight, second, length);
#endif
    }
    play_segment_with<Words2>(knight, second, length);
  }

#ifdef __x86_64__
  [[gnu::target("avx2")]] void play_segment_avx2(HalfBoard& knight, Time second,
                                                 std::size_t length) {
    using Words4 = std::uint64_t __attribute__((vector_size(32)));
    play_segment_with<Words4>(knight, second, length);
  }
#endif

  /// Plays the `length` seconds after `second`. Inlined, it takes its caller's instruction set.
  template <class Vector>
  [[gnu::always_inline]] void play_segment_with(HalfBoard& knight, Time second,
                                                std::size_t length) {
    sieve<Vector>(second + 1, length);
    if ((board_.start.row + board_.start.column + second) % 2 == 0) {
      walk<0>(knight, length);
    } else {
      walk<1>(knight, length);
    }
  }

  /// Fills the segment with the open squares of each second from `first` on.
  template <class Vector>
  [[gnu::always_inline]] void sieve(Time first, std::size_t length) {
    HalfBoard* const open = segment_.data();
    for (std::size_t at = 0; at < length; ++at) open[at] = always_open_[(first + at) % 2];
    const HalfBoard* group = groups_.data();
    for (Rhythm& rhythm : rhythms_) {
      const HalfBoard squares = *group++;
      const Time step = rhythm.step;
      Time at = rhythm.wait;
      for (; at < length; at += step) unite<Vector>(open[at], squares);
      rhythm.wait = at - length;
    }
  }

  template <class Vector>
  [[gnu::always_inline]] static void unite(HalfBoard& into, const HalfBoard& extra) {
    constexpr std::size_t kRowsPerVector = sizeof(Vector) / sizeof(Shorts8);
#pragma GCC unroll 4
    for (std::size_t row = 0; row < 4; row += kRowsPerVector) {
      Vector left;
      Vector right;
      std::memcpy(&left, &into.rows[row], sizeof left);
      std::memcpy(&right, &extra.rows[row], sizeof right);
      left |= right;
      std::memcpy(&into.rows[row], &left, sizeof left);
    }
  }

  /// Turns each second's open squares into the knight's squares. Colours alternate.
  template <int kColour>
  [[gnu::always_inline]] void walk(HalfBoard& knight, std::size_t length) {
    HalfBoard* const seconds = segment_.data();
    HalfBoard now = knight;
    std::size_t at = 0;
    for (; at + 2 <= length; at += 2) {
      seconds[at] = now = leap<kColour>(now, seconds[at]);
      seconds[at + 1] = now = leap<1 - kColour>(now, seconds[at + 1]);
    }
    if (at < length) seconds[at] = now = leap<kColour>(now, seconds[at]);
    knight = now;
  }

  std::array<HalfBoard, 2> always_open_;  // by parity
  const Board& board_;
  Backend backend_;
  std::vector<Rhythm> rhythms_;
  std::vector<HalfBoard> groups_;  // the squares of each rhythm
  std::vector<HalfBoard> segment_{kSegment};
};

}  // namespace plegma::skakac
