// Arithmetic progressions of seconds, and the Chinese remainder theorem on them.
#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <utility>

#include "problems/skakac/board.hpp"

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

struct Bezout {
  Time divisor;  // gcd(value, modulus)
  Time factor;   // factor * value ≡ divisor (mod modulus)
};

/// Euclid's algorithm, extended. Precondition: value < modulus < 2^63.
inline Bezout bezout(Time value, Time modulus) {
  // Invariant: larger ≡ larger_factor * value and smaller ≡ smaller_factor * value (mod modulus).
  // The factors alternate in sign and never exceed the modulus in size.
  Time larger = modulus;
  Time smaller = value;
  std::int64_t larger_factor = 0;
  std::int64_t smaller_factor = 1;
  while (smaller != 0) {
    const auto quotient = static_cast<std::int64_t>(larger / smaller);
    larger = std::exchange(smaller, larger % smaller);
    larger_factor = std::exchange(smaller_factor, larger_factor - quotient * smaller_factor);
  }
  return {larger, static_cast<Time>(larger_factor) + (larger_factor < 0 ? modulus : 0)};
}

/// Those of `seconds` that are ≡ phase (mod period) and at most `last`, if there are any.
/// A step that leads past `last` becomes 0, so nothing outgrows 64 bits.
/// Precondition: phase < period. O(log period).
inline std::optional<Progression> intersect(Progression seconds, Time period, Time phase,
                                            Time last) {
  __extension__ using Wide = unsigned __int128;
  if (seconds.first > last) return std::nullopt;
  const Time remainder = seconds.first % period;
  const Time gap = phase >= remainder ? phase - remainder : phase + period - remainder;
  if (seconds.step == 0) return gap == 0 ? std::optional(seconds) : std::nullopt;

  // Most long steps miss, and for a few terms addition shows that sooner than Euclid's algorithm.
  if (const Time more_terms = (last - seconds.first) / seconds.step; more_terms < 32) {
    const Time stride = seconds.step % period;
    Time advance = 0;
    for (Time term = 0; term < more_terms && advance != gap; ++term) {
      advance = std::min(advance + stride, advance + stride - period);  // mod, as unsigned wraps
    }
    if (advance != gap) return std::nullopt;
  }

  // first + j * step is wanted when j * step ≡ gap (mod period). With d = gcd(step, period) that
  // needs d | gap, and then holds just for j ≡ (gap / d) * factor (mod period / d).
  const auto [divisor, factor] = bezout(seconds.step % period, period);
  if (gap % divisor != 0) return std::nullopt;
  const Time cycle = period / divisor;
  const Wide first = seconds.first + Wide{gap / divisor} * factor % cycle * seconds.step;
  if (first > last) return std::nullopt;
  const Wide step = Wide{seconds.step} * cycle;
  return Progression{static_cast<Time>(first), first + step > last ? 0 : static_cast<Time>(step)};
}

}  // namespace plegma::skakac
