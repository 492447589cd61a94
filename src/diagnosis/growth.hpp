// How a program's time grows with its input.
#pragma once

#include "judge/tester.hpp"
#include "mutation/deadline.hpp"

namespace plegma {

struct Growth {
  /// If set, the program does not end on this input, though it takes no time on one half as large.
  /// No polynomial does that: it is an endless loop, or an exponential search.
  std::optional<std::string> cliff{};

  double power = 1;  // the time is about the size to this power
  std::uint64_t largest = 0;
  double seconds_at_largest = 0;
};

/// Doubles the size until the time is long enough to measure. Takes some five seconds at most.
/// Nothing if the program fails in another way, or is never slow. The estimate is for `largest`.
std::optional<Growth> measure_growth(const Tester& tester, const Scale& scale,
                                     std::uint64_t largest, Deadline& deadline);

}  // namespace plegma
