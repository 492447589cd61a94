// The macros of a C or C++ source that declare variables, as contestants' templates have:
//
//     #define INTS(...) int __VA_ARGS__; read(__VA_ARGS__)
//
// A use such as `INTS(n, k);` looks like a call, but the outline must treat it as a declaration.
#pragma once

#include <map>
#include <set>

#include "syntax/outline.hpp"

namespace plegma {

struct DeclaringMacro {
  Variable variable{};                // what its variables have in common: their type
  std::set<std::size_t> arguments{};  // the indices of those that name a variable
  std::size_t rest_from = SIZE_MAX;   // each argument from this index on names one too

  bool declares(std::size_t argument) const {
    return argument >= rest_from || arguments.contains(argument);
  }
};

/// By name.
std::map<std::string, DeclaringMacro, std::less<>> declaring_macros(const SourceCode& code);

}  // namespace plegma
