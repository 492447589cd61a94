// Proves that a file is exactly a legal Skakac input.
#pragma once

#include "model/strict_reader.hpp"
#include "problems/skakac/input.hpp"

namespace plegma::skakac {

/// The first subtask has T below this.
constexpr Time kShortGame = 50'000;

inline std::vector<int> validate(Source& input) {
  StrictReader reader(input);
  if (read_board(reader, kContestLimits).seconds < kShortGame) return {1, 2};
  return {2};
}

}  // namespace plegma::skakac
