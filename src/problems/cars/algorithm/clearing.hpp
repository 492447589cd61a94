// Empties a lot in O(N M) by peeling whole lines from the outside in, 64 cells a step.
// The outermost row or column can go at once if none of its cars faces into the lot, and those
// that slide along it stand back to back. The gate search first gets out any that do face in.
#pragma once

#include <climits>

#include "problems/cars/algorithm/gate_search.hpp"

namespace plegma::cars {

class Peeler {
 public:
  Peeler(Gates& gates, Clearing& result) : gates_(gates), result_(result) {}

  void run() && {
    for (Facing side = kNorth; gates_.has_core();) {
      side = easiest_side(side);
      if (!drive_out_inward_cars(side) || !peel(side)) return;
    }
  }

 private:
  /// The one with the fewest cars that face in. Any side would be right; this only saves searching.
  Facing easiest_side(Facing first) const {
    Facing easiest = first;
    for (int turn = 0, fewest = INT_MAX; turn < 4 && fewest > 0; ++turn) {
      const Facing side = kFacings[(first + turn) % 4];
      const Gate near = gates_.edge(side);
      const int cars = gates_.lane(near).count(gates_.remaining(near, Only{opposite(side)}),
                                               gates_.cursor(near), gates_.far_cursor(near));
      if (cars >= fewest) continue;
      fewest = cars;
      easiest = side;
    }
    return easiest;
  }

  bool drive_out_inward_cars(Facing side) {
    const Gate near = gates_.edge(side);
    const int end = gates_.far_cursor(near);
    for (int at = gates_.cursor(near);;) {
      at = gates_.lane(near).find(gates_.remaining(near, Only{opposite(side)}), at, end);
      if (at == end) return true;
      if (!search_.drive_out({opposite(side), at}, near.line)) return false;
    }
  }

  bool peel(Facing side) {
    const Gate near = gates_.edge(side);
    const Gate far = near.across();
    const Lane lane = gates_.lane(near);
    const int begin = gates_.cursor(near);
    const int end = gates_.far_cursor(near);
    const int split = lane.find(Only{far.facing}, begin, end);
    // Two cars that meet head on never leave, so here the search ends in a jam.
    if (const int car = lane.find(Only{near.facing}, split, end); car < end) {
      return search_.drive_out(near, car);
    }
    add_run(result_.runs, near, side, begin, end);
    add_run(result_.runs, near, near.facing, begin, split);
    add_run(result_.runs, far, far.facing, lane.length() - end, lane.length() - split);
    gates_.drop_edge(side);
    return true;
  }

  Gates& gates_;
  Clearing& result_;
  GateSearch search_{gates_, result_};
};

/// An order that empties the lot, or a jam.
inline Clearing clear(Gates& gates) {
  Clearing clearing;
  Peeler(gates, clearing).run();
  return clearing;
}

}  // namespace plegma::cars
