// The built-in problems. The list itself is one line in src/CMakeLists.txt.
#pragma once

#include <span>
#include <string_view>

#include "model/problem.hpp"

namespace plegma {

/// A problem is made when it is first asked for, so the others cost a run nothing.
struct RegisteredProblem {
  std::string_view id;
  const Problem& (*get)();
};

std::span<const RegisteredProblem> built_in_problems();

}  // namespace plegma
