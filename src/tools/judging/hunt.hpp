// Looks for an input that breaks a program, and then makes that input as small as it can.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>

#include "tools/judging/trial.hpp"

namespace plegma {

/// The arguments of `generate` that give an input.
struct Origin {
  const Family* family;
  int size;
  std::uint64_t seed;
};

struct Counterexample {
  Origin origin;
  std::string input;
  Trial trial;
  bool fully_shrunk = false;
};

struct HuntResult {
  std::uint64_t inputs_tried = 0;
  std::optional<Counterexample> found;
};

/// Tries inputs of growing size on all cores. The seed fixes their order, and the earliest failure
/// in that order is the one reported. `on_progress` is called by one thread at a time.
HuntResult hunt(const Contestant& contestant, std::uint64_t seed, double seconds,
                const std::function<void(std::uint64_t inputs_tried, int size)>& on_progress);

/// Every step keeps the input legal and the verdict the same.
void shrink(const Contestant& contestant, Counterexample& example, double seconds,
            const std::function<void(std::size_t bytes)>& on_progress);

}  // namespace plegma
