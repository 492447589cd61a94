// Numbers as each language writes them in prose.
#pragma once

#include <cstdint>
#include <string>

#include "kit/range.hpp"

namespace plegma {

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
  return with_thousands(range.min) + " ≤ " + quantity + " ≤ " + with_thousands(range.max);
}

}  // namespace plegma
