// Boards of many kinds, for tests and generators.
// A knight that survives second 2 survives for ever, and on a plain random board it rarely does.
// So all of these but `doomed_board` start it next to a square that is always open.
#pragma once

#include <string>

#include "model/rng.hpp"
#include "problems/skakac/extensions/limits.hpp"

namespace plegma::skakac {

/// `percent_open` of the squares have period 1, and the rest one from `periods`.
Board scattered_board(int size, Time seconds, int percent_open, Range periods, Rng& rng);

/// Each small period once: the most openings and closings that a board can have.
Board distinct_board(int size, Time seconds, Rng& rng);

/// Periods that divide one of the last seconds, or just miss: every move near T matters.
Board finale_board(int size, Time seconds, Rng& rng);

/// Periods at and around T, T / 2, powers of two, and the contest's limit.
Board extreme_board(int size, Time seconds, Rng& rng);

/// The knight has no move at second 1, or none at second 2.
Board doomed_board(int size, Time seconds, Rng& rng);

/// A corridor leads away from the knight's shuttle, through an otherwise closed board.
struct Corridor {
  Time entry;            // an even second, at least 4, at which it can be walked
  bool opens_once;       // if not, it may open at other seconds too
  bool ends_in_shuttle;  // if not, the walks into it die at its end
};
Board corridor_board(int size, Time seconds, Corridor corridor, Rng& rng);

std::string format_input(const Board& board);

}  // namespace plegma::skakac
