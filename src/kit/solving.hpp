// What every problem's `solve` function takes and gives.
#pragma once

#include <optional>
#include <string_view>

#include "kit/budget.hpp"
#include "kit/stream.hpp"

namespace plegma {

struct SolveOptions {
  std::string_view style;  // empty for the problem's default
  Budget budget;
};

/// Empty if the answer was written. Otherwise why there is none, and nothing was written.
using NoAnswer = std::optional<Text>;

using SolveFunction = NoAnswer (*)(Source& input, Sink& output, SolveOptions& options);

}  // namespace plegma
