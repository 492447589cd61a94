// Every row and column has a gate at each end, and a car leaves through the gate that it faces.
// Each gate keeps a cursor, and all cells between the two are empty.
//
// The lot is kept twice, by rows and by columns. A car that leaves along its row is erased from its
// column alone: in its row the cursor has passed it, and the answer is later read from there.
// So between the two cursors of any line, just the cars that are still there can be seen.
#pragma once

#include <algorithm>
#include <array>
#include <cassert>
#include <vector>

#include "problems/cars/algorithm/lane.hpp"

namespace plegma::cars {

struct Gate {
  Facing facing;
  int line;  // a column for north and south, a row for west and east

  Gate across() const { return {opposite(facing), line}; }
  Square square_at(int position) const {
    return is_horizontal(facing) ? Square{line, position} : Square{position, line};
  }
  int position_of(Square square) const {
    return is_horizontal(facing) ? square.column : square.row;
  }
};

/// A number for each gate of a lot, at first 0.
class GateNumbers {
 public:
  explicit GateNumbers(const Lot& lot) : numbers_(std::max(lot.rows(), lot.columns())) {}
  int& operator[](Gate gate) { return numbers_[gate.line][gate.facing]; }
  int operator[](Gate gate) const { return numbers_[gate.line][gate.facing]; }

 private:
  std::vector<std::array<int, 4>> numbers_;
};

class Gates {
 public:
  explicit Gates(const Lot& lot) : lot_(lot) {}

  /// As it was at the start.
  const Lot& lot() const { return lot_; }

  Lane lane(Gate gate) const {
    return {is_horizontal(gate.facing) ? in_rows_ : in_columns_, facings_along(gate), gate.line,
            is_ascending(gate.facing)};
  }

  /// The gate of the car that stands here, or did.
  Gate exit_of(Square car) const {
    const Facing facing = lot_.facing_at(car);
    return {facing, is_horizontal(facing) ? car.row : car.column};
  }
  /// The same for a position on a gate's line, whose words are likely to be in the cache.
  Gate exit_of(Gate gate, int position) const {
    const Facing facing = facings_along(gate).at({gate.line, position});
    return {facing, is_horizontal(facing) == is_horizontal(gate.facing) ? gate.line : position};
  }

  int depth_of(Gate gate, int position) const {
    return is_ascending(gate.facing) ? lengths_[gate.facing / 2] - 1 - position : position;
  }

  /// The depths between which a line may still have cars. It must cross the core.
  int cursor(Gate gate) const { return std::max(cursors_[gate], margins_[gate.facing]); }
  int far_cursor(Gate gate) const { return lengths_[gate.facing / 2] - cursor(gate.across()); }

  /// Lets out the cars from the cursor up to depth `end`, which must all face the gate.
  void advance(Gate gate, int end) {
    assert(lane(gate).find(AllBut{gate.facing}, cursor(gate), end) == end);
    lane(gate).for_each(Only{gate.facing}, cursor(gate), end, eraser(gate));
    cursors_[gate] = end;
  }

  /// The same for one car, which must be the first.
  void let_out(Gate gate, int position) {
    eraser(gate)(position);
    cursors_[gate] = depth_of(gate, position) + 1;
  }

  /// The core is a rectangle outside which every car has left. This is its line on one side.
  Gate edge(Facing side) const {
    return {is_horizontal(side) ? kNorth : kWest, lane({side, 0}).mirror(margins_[side])};
  }
  bool has_core() const {
    return edge(kNorth).line <= edge(kSouth).line && edge(kWest).line <= edge(kEast).line;
  }

  /// Lets out all of that line in one step: no cursor moves, and nothing is erased.
  void drop_edge(Facing side) { ++margins_[side]; }

 private:
  /// Erases the cars of one line from the lines that cross it.
  struct Eraser {
    Word* words;
    Word others;
    void operator()(std::ptrdiff_t position) const { words[position] &= others; }
  };

  Eraser eraser(Gate gate) {
    const Square top{0, gate.line};
    BitGrid& crossing = is_horizontal(gate.facing) ? in_columns_ : in_rows_;
    return {&crossing.word_at(top), ~BitGrid::bit_of(top)};
  }

  const Facings& facings_along(Gate gate) const {
    return is_horizontal(gate.facing) ? lot_.facings : column_facings_;
  }

  const Lot& lot_;
  Facings column_facings_ = lot_.facings.transposed();
  BitGrid in_rows_ = lot_.cars;
  BitGrid in_columns_ = lot_.cars.transposed();
  std::array<int, 2> lengths_{lane({kNorth, 0}).length(), lane({kWest, 0}).length()};
  GateNumbers cursors_{lot_};  // depths
  /// The depth of the core from each side.
  std::array<int, 4> margins_{0, depth_of({kSouth, 0}, lot_.rows() - 1), 0,
                              depth_of({kEast, 0}, lot_.columns() - 1)};
};

}  // namespace plegma::cars
