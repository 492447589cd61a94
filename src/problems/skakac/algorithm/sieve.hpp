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

  Sieve(const Board& board, const Moves& moves) {
    std::vector<std::pair<Time, int>> keys;  // (2 * stride + parity, square)
    keys.reserve(board.periods.size());
    for (int square = 0; square < board.square_count(); ++square) {
      if (moves.usable()[square])
        keys.emplace_back(2 * stride_of(board, square) + board.parity_of(square), square);
    }
    std::sort(keys.begin(), keys.end());
    groups_.reserve(keys.size());
    rhythms_.reserve(keys.size());
    std::size_t half = 0;
    for (auto next = keys.begin(); next != keys.end();) {
      const Time key = next->first;
      HalfBoard group;
      for (; next != keys.end() && next->first == key; ++next)
        group.insert(board.square_at(next->second));
      const Time step = key / 2 * 2;
      const Time phase = (key % 2 == 0 ? step : step / 2) - 1;
      if (kWheel % step == 0) {
        for (Time at = phase; at < kWheel; at += step) wheel_[at].unite<Shorts8>(wheel_[at], group);
        continue;
      }
      rhythms_.push_back({step, phase, phase});
      groups_.push_back(group);
      // It takes over every other opening of the group with half its period.
      while (2 * rhythms_[half].step < step) ++half;
      if (2 * rhythms_[half].phase + 1 == phase && 2 * rhythms_[half].step == step) {
        groups_.back().unite<Shorts8>(group, groups_[half]);
        rhythms_[half++].step = step;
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
      squares.copy<Vector>(*group++);
      for (Time span = step; span <= length; span += step, at += step)
        open[at].unite<Vector>(open[at], squares);
      // One more opening may fit. A branch on that would often be mispredicted.
      const bool fits = at < length;
      HalfBoard& last = *std::array{&spare_, open + at * fits}[fits];
      last.unite<Vector>(last, squares);
      rhythm.wait = at + step * fits - length;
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

  HalfBoard spare_;
  std::vector<Rhythm> rhythms_;
  std::vector<HalfBoard> groups_;  // the squares of each rhythm
  std::vector<HalfBoard> wheel_{kWheel};
  std::vector<HalfBoard> slots_;
  Time filled_to_ = 0;
};

}  // namespace plegma::skakac
