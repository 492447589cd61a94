// Lots of many kinds, all of which can be emptied, for tests and generators.
#pragma once

#include <string>
#include <vector>

#include "model/rng.hpp"
#include "problems/cars/algorithm/lot.hpp"

namespace plegma::cars {

using Rows = std::vector<std::string>;

/// Any lot that can be emptied may come out of this, with about `percent_full` of its cells taken.
Rows random_lot(int rows, int columns, int percent_full, Rng& rng);

/// One chain of blocking through every cell, row after row.
Rows snake_lot(int rows, int columns);

/// One chain of blocking through every cell, from the centre outward.
Rows spiral_lot(int rows, int columns);

/// South and east in a chessboard pattern: every car waits for one in a crossing line.
Rows weave_lot(int rows, int columns);

/// Adds a full lane of cars in each direction, so that no outer line can be cleared at once.
/// A lot narrower than 4 stays as it is.
Rows with_lanes(Rows lot);

/// One of the lot's eight mirror images and rotations, with the cars turned to match.
Rows turned(Rows lot, int symmetry);

Rows rows_of(const Lot& lot);

std::string format_input(const Rows& lot, Style style);

}  // namespace plegma::cars
