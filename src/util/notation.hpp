// Numbers, bounds and squares, as they are read and written.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "util/core/range.hpp"
#include "util/core/square.hpp"
#include "util/message.hpp"
#include "util/unicode.hpp"

namespace plegma {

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

/// 50,000 in English and 50.000 in Greek.
inline Text with_thousands(std::uint64_t number) {
  const auto grouped = [number](char mark) {
    std::string digits = std::to_string(number);
    for (std::size_t end = digits.size(); end > 3; end -= 3) digits.insert(end - 3, 1, mark);
    return digits;
  };
  return {grouped(','), grouped('.')};
}

/// "1 ≤ T ≤ 1,000,000"
inline Text bounds(std::string_view quantity, Range range) {
  return in_symbols("{0} ≤ {1} ≤ {2}", with_thousands(range.min), quantity,
                    with_thousands(range.max));
}

/// "(4, 3)". `first` is the number that the problem gives its first row and column.
inline std::string name_of(Square square, int first = 0) {
  return "(" + std::to_string(square.row + first) + ", " + std::to_string(square.column + first) +
         ")";
}

}  // namespace plegma
