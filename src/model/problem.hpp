// What the tools know of a problem. Only bytes cross this interface.
// Each problem is one constant, so nothing has to run before `main`.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "kit/checking.hpp"
#include "kit/solving.hpp"
#include "model/testing.hpp"
#include "model/trace.hpp"

namespace plegma {

struct Subtask {
  int points;
  Text (*condition)();
};

inline Text no_more_limits() {
  return say({"no more limits", "χωρίς άλλους περιορισμούς"});
}

struct Resources {
  double seconds;
  int memory_mb;
  int output_mb;
};

struct Problem {
  std::string_view id;  // also the name of its folder and its namespace
  Phrase title;
  Phrase origin;
  Resources resources;
  std::span<const std::string_view> styles;  // the first is the default; most problems have none
  std::span<const Subtask> subtasks;         // the last holds every legal input
  /// The contest's limits in words, made from the constants that the validator uses.
  std::vector<Text> (*limits)();

  SolveFunction solve;
  ValidateFunction validate;
  MakeChecker make_checker;
  trace::ExplainFunction explain;
  const Testing& testing;

  /// Where its built-in files are.
  std::string folder() const { return "problems/" + std::string(id) + "/"; }
  std::string_view default_style() const { return styles.empty() ? "" : styles.front(); }
  int max_score() const {
    int total = 0;
    for (const Subtask& subtask : subtasks) total += subtask.points;
    return total;
  }
};

}  // namespace plegma
