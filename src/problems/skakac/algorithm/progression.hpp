// Arithmetic progressions of seconds, and the Chinese remainder theorem on them.
#pragma once

#include <cassert>
#include <numeric>
#include <optional>

#include "problems/skakac/algorithm/board.hpp"
#include "problems/skakac/algorithm/modular.hpp"

namespace plegma::skakac {

/// The seconds first, first + step, first + 2 step, ... With step 0, only `first`.
struct Progression {
  Time first = 0;
  Time step = 0;

  bool contains(Time second) const {
    return second == first || (step != 0 && second > first && (second - first) % step == 0);
  }
  bool covers(const Progression& other) const {
    return contains(other.first) && (other.step == 0 || (step != 0 && other.step % step == 0));
  }
};

/// Includes `seconds`, and keeps whatever congruence they share with `other`.
inline Progression widened(Progression seconds, Progression other) {
  const Time gap = std::max(seconds.first, other.first) - std::min(seconds.first, other.first);
  return {seconds.first, std::gcd(std::gcd(seconds.step, other.step), gap)};
}

/// Whether j * step ≡ gap (mod period) for some j from 0 to `most`, by trying each.
inline bool has_multiple(Time step, Time gap, Time period, Time most) {
  const Time stride = step % period;
  Time multiple = 0;
  for (Time j = 0; j < most && multiple != gap; ++j) multiple = add_mod(multiple, stride, period);
  return multiple == gap;
}

/// Those of `seconds` that are ≡ phase (mod period) and at most `last`, if there are any.
/// A step that leads past `last` becomes 0, so nothing outgrows 64 bits. O(log period).
///
/// Term j is first + j * step. Let gap = phase - first, and d = gcd(step, period). Term j is wanted
/// when j * step ≡ gap (mod period). The left side and the period are multiples of d, so the gap
/// must be one too. Divide all three by d: step / d now has an inverse, Bezout's factor, and
///
///     j ≡ (gap / d) * factor (mod period / d).
inline std::optional<Progression> intersect(Progression seconds, Time period, Time phase,
                                            Time last) {
  assert(phase < period);
  if (seconds.first > last) return std::nullopt;
  if (period == 1) return seconds;
  const Time remainder = seconds.first % period;
  const Time gap = phase >= remainder ? phase - remainder : phase + period - remainder;
  if (seconds.step == 0) return gap == 0 ? std::optional(seconds) : std::nullopt;

  // Most long steps miss, and for a few terms trying them shows that sooner than Euclid does.
  constexpr Time kFewTerms = 32;
  const Time last_term = (last - seconds.first) / seconds.step;
  if (last_term < kFewTerms && !has_multiple(seconds.step, gap, period, last_term))
    return std::nullopt;

  const auto [divisor, factor] = bezout(seconds.step % period, period);
  if (gap % divisor != 0) return std::nullopt;
  const Time cycle = period / divisor;
  const Time term = multiply_mod(gap / divisor, factor, cycle);
  if (term > last_term) return std::nullopt;
  const bool recurs = cycle <= last_term - term;
  return Progression{seconds.first + term * seconds.step, recurs ? cycle * seconds.step : 0};
}

}  // namespace plegma::skakac
