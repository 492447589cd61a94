// Makes a failing input as small as the problem's steps can.
#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <unordered_set>

#include "judge/tester.hpp"

namespace plegma {

struct Counterexample {
  std::string input;
  TestResult result;
  bool fully_shrunk = false;
  /// Shrinking has stopped, as smaller inputs are slow too, but do end in time.
  bool needs_its_size = false;
};

struct ShrinkOptions {
  double seconds;
  int threads = 1;                             // changes only the speed
  std::unordered_set<std::uint64_t> passed{};  // hashes of inputs that are known not to fail
  std::size_t most_tries = SIZE_MAX;           // a bound that a busy machine does not move
};

/// Every step keeps the input legal and the verdict the same, and only the result is run twice
/// under one time limit. `on_progress` is called before each try, and may throw to stop.
void shrink(const Tester& tester, Counterexample& example, const ShrinkOptions& options,
            const std::function<void(std::size_t bytes)>& on_progress);

}  // namespace plegma
