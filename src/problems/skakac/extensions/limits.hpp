// The limits on a Skakac board.
#pragma once

#include "util/core/range.hpp"
#include "problems/skakac/algorithm/board.hpp"

namespace plegma::skakac {

struct Limits {
  Range size;
  Range seconds;
  Range period;
};

inline constexpr Limits kContestLimits{{3, 30}, {1, 1'000'000}, {1, 999'999'999}};
inline constexpr Limits kProductLimits{
    {1, kLongestSide}, {0, 1'000'000'000'000'000'000}, {1, 1'000'000'000'000'000'000}};

}  // namespace plegma::skakac
