// What the tools know of a problem. Only bytes cross this interface.
// Each problem is one constant, so nothing has to run before `main`.
#pragma once

#include <span>
#include <string_view>

#include "kit/checking.hpp"
#include "kit/solving.hpp"

namespace plegma {

struct Subtask {
  int points;
  Text (*condition)();
};

inline Text no_more_limits() {
  return say({"no more limits", "χωρίς άλλους περιορισμούς"});
}

struct Problem {
  std::string_view id;
  std::span<const std::string_view> styles;  // the first is the default; most problems have none
  std::span<const Subtask> subtasks;

  SolveFunction solve;
  ValidateFunction validate;
  MakeChecker make_checker;
};

}  // namespace plegma
