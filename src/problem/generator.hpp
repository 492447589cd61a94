// How a problem makes legal inputs of any size.
#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "base/range.hpp"
#include "problem/rng.hpp"
#include "text/message.hpp"

namespace plegma {

/// Inputs of one kind.
struct Family {
  std::string name;
  Text description;
  std::function<std::string(int size, Rng& rng, std::string_view style)> generate;
};

struct Generator {
  Text size_meaning;
  Range sizes;
  std::vector<Family> families;  // never empty; the first is the default
};

inline std::string generate_input(const Family& family, int size, std::uint64_t seed,
                                  std::string_view style) {
  Rng rng(seed);
  return family.generate(size, rng, style);
}

}  // namespace plegma
