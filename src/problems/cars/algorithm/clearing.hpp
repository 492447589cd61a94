// Empties a lot in O(N M) with no graph: a depth-first search over gates, not cars.
// When a car stops a gate, that car's own gate works first. Cursors only move inward, and four of
// them cross each cell. If the gates come to wait for one another in a circle, the lot is jammed.
#pragma once

#include <algorithm>
#include <vector>

#include "problems/cars/algorithm/peel.hpp"

namespace plegma::cars {

struct Clearing {
  Runs runs;                // the order, if there is no jam
  std::vector<Square> jam;  // cars that each have the next in their way, and the last the first
};

class GateSearch {
 public:
  GateSearch(Gates& gates, Clearing& result)
      : gates_(gates), result_(result), ends_(gates.lot()), places_(gates.lot()) {}

  /// Lets out every car that is still in the lot, or finds a jam.
  void run() && {
    gates_.for_each([this](Gate gate) {
      ends_[gate] = std::max(gates_.cursor(gate), gates_.lane(gate).end_of(Only{gate.facing}));
    });
    gates_.for_each([this](Gate gate) {
      if (result_.jam.empty()) finish(gate);
    });
  }

 private:
  /// A gate that is stopped, and the car that stops it.
  struct Wait {
    Gate gate;
    Square obstacle;
  };

  /// Lets out all of a gate's cars. Each gate on the stack waits for a car of the next one.
  void finish(Gate gate) {
    for (;;) {
      const int depth = release(gate);
      if (stack_.empty() && depth == ends_[gate]) return;
      if (!stack_.empty() && gates_.has_passed(gate, gate.position_of(stack_.back().obstacle))) {
        gate = stack_.back().gate;
        stack_.pop_back();
        places_[gate] = 0;
        continue;
      }
      const Square obstacle = gate.square_at(gates_.lane(gate).mirror(depth));
      stack_.push_back({gate, obstacle});
      places_[gate] = static_cast<int>(stack_.size());
      gate = gates_.exit_of(obstacle);
      if (places_[gate] != 0) break;
    }
    // This gate is already waiting: the waits from there on form a cycle.
    for (auto wait = stack_.begin() + places_[gate] - 1; wait != stack_.end(); ++wait) {
      result_.jam.push_back(wait->obstacle);
    }
  }

  /// Moves the cursor up to the first obstacle, or past the gate's last car, and returns it.
  int release(Gate gate) {
    const int begin = gates_.cursor(gate);
    const int end = gates_.first_obstacle(gate, ends_[gate]);
    add_run(result_.runs, gate, gate.facing, begin, end);
    return gates_.cursor(gate) = end;
  }

  Gates& gates_;
  Clearing& result_;
  GateNumbers ends_;    // one past the last car that faces the gate
  GateNumbers places_;  // where a gate is on the stack, from 1; 0 if it is not
  std::vector<Wait> stack_;
};

/// An order that empties the lot, or a jam. No car may have left yet.
inline Clearing clear(Gates& gates) {
  Clearing clearing;
  Peeler(gates, clearing.runs).run();
  GateSearch(gates, clearing).run();
  return clearing;
}

}  // namespace plegma::cars
