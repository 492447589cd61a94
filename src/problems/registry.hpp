// The problems that Plegma knows. The list itself is one line in src/CMakeLists.txt.
#pragma once

#include <span>

#include "model/problem.hpp"

namespace plegma {

std::span<const Problem* const> all_problems();

}  // namespace plegma
