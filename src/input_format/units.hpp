// Reads and writes the numbers of an input. One with decimals is kept in units of its last place.
#pragma once

#include <array>
#include <charconv>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "util/unicode.hpp"

namespace plegma::input_format {

/// Nothing if the word is no number, has more decimals, or does not fit. It may have leading zeros.
inline std::optional<std::int64_t> parse_units(std::string_view word, int decimals) {
  const bool is_negative = !word.empty() && word.front() == '-';
  word.remove_prefix(is_negative ? 1 : 0);
  if (word.empty() || word.front() == '.' || word.back() == '.') return std::nullopt;
  std::int64_t units = 0;
  // Eighteen digits cannot overflow, and nearly every number is whole and has no more.
  if (decimals == 0 && word.size() <= 18) {
    for (const char byte : word) {
      if (!is_digit(byte)) return std::nullopt;
      units = units * 10 + (byte - '0');
    }
    return is_negative ? -units : units;
  }
  const auto append = [&](int digit) {
    return !__builtin_mul_overflow(units, 10, &units) &&
           !__builtin_add_overflow(units, is_negative ? -digit : digit, &units);
  };
  bool is_past_point = false;
  for (const char byte : word) {
    if (byte == '.' && !is_past_point) {
      is_past_point = true;
    } else if (!is_digit(byte) || !append(byte - '0') || (is_past_point && --decimals < 0)) {
      return std::nullopt;
    }
  }
  for (; decimals > 0; --decimals) {
    if (!append(0)) return std::nullopt;
  }
  return units;
}

inline void append_units(std::string& text, std::int64_t units, int decimals) {
  std::array<char, 24> digits;
  const char* const end = std::to_chars(digits.data(), digits.data() + digits.size(), units).ptr;
  const std::size_t first_digit = text.size() + (units < 0 ? 1 : 0);
  text.append(digits.data(), end - digits.data());
  if (decimals == 0) return;
  while (text.size() <= first_digit + decimals) text.insert(first_digit, 1, '0');
  text.insert(text.size() - decimals, 1, '.');
}

inline std::string units_text(std::int64_t units, int decimals) {
  std::string text;
  append_units(text, units, decimals);
  return text;
}

}  // namespace plegma::input_format
