// A closed range of whole numbers: the form in which every limit is stated.
#pragma once

#include <cstdint>

namespace plegma {

struct Range {
  std::uint64_t min;
  std::uint64_t max;

  constexpr bool contains(std::uint64_t value) const { return value >= min && value <= max; }
};

}  // namespace plegma
