// Finds compilers and interpreters. On Windows most are not on PATH, as an IDE has installed them.
#pragma once

#include "platform/runner.hpp"

namespace plegma {

/// By its name on Linux, such as "g++" or "python3", or by its path.
std::optional<Path> search_for_tool(std::string_view name, const Runner& runner);

/// g++.
std::optional<Path> installed_compiler();

}  // namespace plegma
