// What the tools know of a problem. Only bytes cross this interface.
// Each problem is one constant, so nothing has to run before `main`.
#pragma once

#include <span>
#include <string_view>

#include "kit/solving.hpp"

namespace plegma {

struct Problem {
  std::string_view id;
  std::span<const std::string_view> styles;  // the first is the default; most problems have none

  SolveFunction solve;
};

}  // namespace plegma
