// How a problem makes legal inputs of any size.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "util/core/range.hpp"
#include "model/rng.hpp"
#include "util/message.hpp"

namespace plegma {

/// Inputs of one kind.
struct Family {
  std::string name;
  Text description;
  std::function<std::string(int size, Rng& rng, std::string_view style)> generate;
  /// If set: the same, with the second dimension given, and not drawn to suit the size.
  std::function<std::string(int size, std::uint64_t second, Rng& rng, std::string_view style)>
      generate_with{};
};

/// A quantity that can be large when the size is small, and small when it is large.
struct Dimension {
  std::string name;  // as in the statement
  Range values;
};

struct Generator {
  Text size_meaning;
  Range sizes;
  std::vector<Family> families;  // never empty; the first is the default
  std::optional<Dimension> second{};
  /// Set for one that is not ours. A search goes only up to this size, and validates each input.
  std::optional<std::uint64_t> largest_tried{};

  Range searched_sizes() const { return {sizes.min, largest_tried.value_or(sizes.max)}; }
};

/// "dense:T=3": the family, with its second dimension fixed.
inline Family with_second(const Family& family, const Dimension& dimension, std::uint64_t value) {
  return {family.name + ":" + dimension.name + "=" + std::to_string(value), family.description,
          [generate = family.generate_with, value](int size, Rng& rng, std::string_view style) {
            return generate(size, value, rng, style);
          }};
}

inline std::string generate_input(const Family& family, int size, std::uint64_t seed,
                                  std::string_view style) {
  Rng rng(seed);
  return family.generate(size, rng, style);
}

}  // namespace plegma
