// Clears whole lines from the outside in, 64 cells a step, for as long as that is possible.
// The outermost row or column can go at once if none of its cars faces into the lot, and those
// that slide along it stand back to back. Most lots are left with a small core, or none.
#pragma once

#include <array>
#include <cassert>

#include "problems/cars/algorithm/runs.hpp"

namespace plegma::cars {

class Peeler {
 public:
  Peeler(Gates& gates, Runs& runs) : gates_(gates), runs_(runs) {}

  void run() && {
    assert(gates_.is_untouched());
    for (bool peeled = true; peeled;) {
      peeled = false;
      for (const Facing side : kFacings) {
        while (peel(side)) peeled = true;
      }
    }
    gates_.for_each([this](Gate gate) {
      const bool crosses_core = is_horizontal(gate.facing)
                                    ? gate.line >= edges_[kNorth] && gate.line <= edges_[kSouth]
                                    : gate.line >= edges_[kWest] && gate.line <= edges_[kEast];
      const Lane lane = gates_.lane(gate);
      gates_.cursor(gate) = crosses_core ? lane.mirror(edges_[gate.facing]) : lane.length();
    });
  }

 private:
  /// Takes off the core's line on this side, if it can go at once.
  bool peel(Facing side) {
    if (edges_[kNorth] > edges_[kSouth] || edges_[kWest] > edges_[kEast]) return false;
    const Gate near{is_horizontal(side) ? kNorth : kWest, edges_[side]};
    const Gate far{opposite(near.facing), near.line};
    const Lane lane = gates_.lane(near);
    const int begin = edges_[near.facing];
    const int end = edges_[far.facing] + 1;
    if (lane.find(Only{opposite(side)}, begin, end) < end) return false;
    const int split = lane.find(Only{far.facing}, begin, end);
    if (lane.find(Only{near.facing}, split, end) < end) return false;

    add_run(runs_, near, side, begin, end);
    add_run(runs_, near, near.facing, begin, split);
    const Lane from_far = gates_.lane(far);
    add_run(runs_, far, far.facing, from_far.mirror(end - 1), from_far.mirror(split) + 1);
    edges_[side] += is_ascending(side) ? -1 : 1;
    return true;
  }

  Gates& gates_;
  Runs& runs_;
  /// The core's outermost line on each side. Everything outside the core has left.
  std::array<int, 4> edges_{0, gates_.lot().rows() - 1, 0, gates_.lot().columns() - 1};
};

}  // namespace plegma::cars
