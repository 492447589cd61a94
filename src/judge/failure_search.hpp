// Looks for an input on which a program fails.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>

#include "judge/shrinker.hpp"

namespace plegma {

/// What the generator needs to make an input again.
struct Origin {
  std::string family;
  int size;
  std::uint64_t seed;
};

struct SearchOptions {
  std::uint64_t seed;
  double seconds;
  int threads;
};

struct SearchResult {
  std::uint64_t inputs_tried = 0;
  std::optional<Counterexample> found;
  Origin origin;  // of what was found
};

/// Tries inputs of growing size. The seed fixes their order, and the earliest failure in that order
/// is the one reported. `on_progress` is called by one thread at a time.
SearchResult search_for_failure(
    const Tester& tester, const SearchOptions& options,
    const std::function<void(std::uint64_t inputs_tried, int size)>& on_progress);

}  // namespace plegma
