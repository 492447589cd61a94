// Every row and column has a gate at each end, and a car leaves through the gate that it faces.
// Each gate keeps a cursor, and all cells between the two are empty. That is all the state there
// is: the lot never changes, and a car has left exactly when a cursor has passed it.
#pragma once

#include <algorithm>
#include <array>
#include <vector>

#include "problems/cars/algorithm/lane.hpp"

namespace plegma::cars {

struct Gate {
  Facing facing;
  int line;  // a column for north and south, a row for west and east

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
  explicit Gates(const Lot& lot) : lot_(lot), by_columns_(lot.by_columns()), cursors_(lot) {}

  const Lot& lot() const { return lot_; }

  template <class Visit>
  void for_each(Visit visit) const {
    for (const Facing facing : kFacings) {
      const int lines = is_horizontal(facing) ? lot_.rows() : lot_.columns();
      for (int line = 0; line < lines; ++line) visit(Gate{facing, line});
    }
  }

  Lane lane(Gate gate) const {
    const Lot& lines = is_horizontal(gate.facing) ? lot_ : by_columns_;
    return {lines.row(gate.line), lines.chunks_per_row(), is_ascending(gate.facing)};
  }

  /// The gate of the car that stands here, or did.
  Gate exit_of(Square car) const {
    const Facing facing = lot_.facing_at(car);
    return {facing, is_horizontal(facing) ? car.row : car.column};
  }

  int& cursor(Gate gate) { return cursors_[gate]; }

  bool has_passed(Gate gate, int position) const {
    return lane(gate).mirror(position) < cursors_[gate];
  }

  /// Whether every cursor is still at its gate.
  bool is_untouched() const {
    bool untouched = true;
    for_each([&](Gate gate) { untouched = untouched && cursors_[gate] == 0; });
    return untouched;
  }

  /// The depth of the first car from the cursor to `end` that faces another way and is still there;
  /// else `end`. Such a car leaves by a gate of the crossing line, or else it faces the gate's
  /// deeper cars head on and never leaves.
  ///
  ///                    near
  ///                     v
  ///     gate > . . . .  N  . W     N is an obstacle until `near` or `far` has passed it
  ///                     ^
  ///                    far
  int first_obstacle(Gate gate, int end) const {
    const Facing near = is_horizontal(gate.facing) ? kNorth : kWest;
    const Facing far = opposite(near);
    const int depth_from_near = gate.line;
    const int depth_from_far = lane({far, 0}).mirror(gate.line);
    const auto neither_cursor_has_passed = [&](int crossing) {
      // How far each cursor is beyond the car. Comparing both at once saves a mispredicted branch.
      const int near_lead = cursors_[{near, crossing}] - depth_from_near;
      const int far_lead = cursors_[{far, crossing}] - depth_from_far;
      return std::max(near_lead, far_lead) <= 0;
    };
    return lane(gate).find(AllBut{gate.facing}, cursors_[gate], end, neither_cursor_has_passed);
  }

 private:
  const Lot& lot_;
  Lot by_columns_;
  GateNumbers cursors_;  // depths
};

}  // namespace plegma::cars
