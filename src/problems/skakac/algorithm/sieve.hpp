// Says which squares are open at each second, a segment of seconds at a time, with no division.
#pragma once

#include <algorithm>
#include <vector>

#include "problems/skakac/algorithm/half_board.hpp"
#include "problems/skakac/algorithm/moves.hpp"

namespace plegma::skakac {

/// Second s + 1 has slot s % kSegment. Periods that divide kWheel open the same slots in every
/// segment, so those are sieved just once, into a wheel from which each used slot is reset.
class Sieve {
 public:
  static constexpr std::size_t kWheel = 360;
  static constexpr std::size_t kSegment = 4 * kWheel;  // 90 KB stays in the second-level cache

  explicit Sieve(const Board& board) {
    std::vector<std::pair<Time, int>> by_rhythm;  // (2 * stride + parity, square)
    by_rhythm.reserve(board.periods.size());
    for (int square = 0; square < board.square_count(); ++square) {
      const Time stride = stride_of(board, square);
      if (stride == 0 || board.periods[square] > board.seconds) continue;
      by_rhythm.emplace_back(2 * stride + board.parity_of(square), square);
    }
    std::sort(by_rhythm.begin(), by_rhythm.end());
    groups_.reserve(by_rhythm.size());
    rhythms_.reserve(by_rhythm.size());
    for (auto next = by_rhythm.begin(); next != by_rhythm.end();) {
      const Time key = next->first;
      HalfBoard group;
      for (; next != by_rhythm.end() && next->first == key; ++next) {
        group.insert(board.square_at(next->second));
      }
      const Time step = key / 2 * 2;
      const Time phase = (key % 2 == 0 ? step : step / 2) - 1;
      if (kWheel % step == 0) {
        for (Time at = phase; at < kWheel; at += step) wheel_[at].unite<Shorts8>(wheel_[at], group);
      } else {
        rhythms_.push_back({step, phase, phase});
        groups_.push_back(group);
      }
    }
    slots_.reserve(kSegment);
    while (slots_.size() < kSegment) slots_.insert(slots_.end(), wheel_.begin(), wheel_.end());
  }

  /// The open squares of the `length` seconds after `second`, which must lie in one segment.
  /// Reset each of their slots before the next call. Costs one step for each opening of a group.
  template <class Vector>
  [[gnu::always_inline]] HalfBoard* fill(Time second, std::size_t length) {
    if (second != filled_to_) {
      for (Rhythm& rhythm : rhythms_) {
        rhythm.wait = (rhythm.phase + rhythm.step - second % rhythm.step) % rhythm.step;
      }
    }
    filled_to_ = second + length;
    HalfBoard* const open = &slots_[second % kSegment];
    const HalfBoard* group = groups_.data();
    for (Rhythm& rhythm : rhythms_) {
      const Time step = rhythm.step;
      Time at = rhythm.wait;
      HalfBoard squares;
      squares.copy<Vector>(*group);
      for (; at < length; at += step) open[at].unite<Vector>(open[at], squares);
      rhythm.wait = at - length;
      ++group;
    }
    return open;
  }

  /// What the slot of the second after this one is reset to.
  const HalfBoard& wheel_after(Time second) const { return wheel_[second % kWheel]; }

 private:
  /// A group is open, and of the right colour, just after the seconds ≡ phase (mod step).
  struct Rhythm {
    Time step;
    Time phase;
    Time wait;  // from `filled_to_` to the next such second
  };

  std::vector<Rhythm> rhythms_;
  std::vector<HalfBoard> groups_;  // the squares of each rhythm
  std::vector<HalfBoard> wheel_{kWheel};
  std::vector<HalfBoard> slots_;
  Time filled_to_ = 0;
};

}  // namespace plegma::skakac
