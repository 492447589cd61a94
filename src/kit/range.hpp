// A closed range of whole numbers: the form in which every limit is stated.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "kit/text.hpp"
#include "kit/unicode.hpp"

namespace plegma {

struct Range {
  std::uint64_t min;
  std::uint64_t max;

  constexpr bool contains(std::uint64_t value) const { return value >= min && value <= max; }
};

inline Text describe_number(const Text& name, Range range) {
  return say({"{0} (a whole number from {1} to {2})", "{0} (ακέραιος από {1} έως {2})"}, name,
             range.min, range.max);
}

/// The value of a string of digits. One past 10^19 comes out as 2^64 - 1, which is in no range.
inline std::optional<std::uint64_t> parse_digits(std::string_view digits) {
  constexpr std::uint64_t kLastSafe = 1'000'000'000'000'000'000;
  if (digits.empty()) return std::nullopt;
  std::uint64_t value = 0;
  for (const char digit : digits) {
    if (!is_digit(digit)) return std::nullopt;
    value = value > kLastSafe ? UINT64_MAX : value * 10 + static_cast<unsigned>(digit - '0');
  }
  return value;
}

}  // namespace plegma
