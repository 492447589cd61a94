// Gets one car out, with no graph: a depth-first search over gates, not cars.
// When a car stops a gate, that car's own gate works first. Cursors only move inward, so all calls
// together take O(N M). If the gates come to wait for one another in a circle, the lot is jammed.
#pragma once

#include <vector>

#include "problems/cars/algorithm/runs.hpp"

namespace plegma::cars {

struct Clearing {
  Runs runs;                // the order, if there is no jam
  std::vector<Square> jam;  // cars that each have the next in their way, and the last the first
};

class GateSearch {
 public:
  GateSearch(Gates& gates, Clearing& result)
      : gates_(gates), result_(result), places_(gates.lot()) {}

  /// Lets out the car at this position of the gate's line, which faces the gate, and all that it
  /// waits for. False if it finds a jam instead.
  bool drive_out(Gate gate, int position) {
    for (int wanted = gates_.depth_of(gate, position); places_[gate] == 0;) {
      const int depth = release(gate);
      if (depth <= wanted) {
        const int obstacle = gates_.lane(gate).mirror(depth);
        stack_.push_back({gate, wanted, gate.square_at(obstacle)});
        places_[gate] = static_cast<int>(stack_.size());
        gate = gates_.exit_of(gate, obstacle);
        wanted = gates_.depth_of(gate, gate.position_of(stack_.back().obstacle));
      } else if (stack_.empty()) {
        return true;
      } else {
        gate = stack_.back().gate;
        wanted = stack_.back().wanted;
        stack_.pop_back();
        places_[gate] = 0;
      }
    }
    // This gate is already waiting: the waits from there on form a cycle.
    for (auto wait = stack_.begin() + places_[gate] - 1; wait != stack_.end(); ++wait) {
      result_.jam.push_back(wait->obstacle);
    }
    return false;
  }

 private:
  /// A gate that is stopped before the depth that it was asked for, and the car that stops it.
  struct Wait {
    Gate gate;
    int wanted;
    Square obstacle;
  };

  /// Moves the cursor up to the first car that faces another way, and returns it.
  int release(Gate gate) {
    const int begin = gates_.cursor(gate);
    const int end = gates_.lane(gate).find(AllBut{gate.facing}, begin, gates_.far_cursor(gate));
    add_run(result_.runs, gate, gate.facing, begin, end);
    gates_.advance(gate, end);
    return end;
  }

  Gates& gates_;
  Clearing& result_;
  GateNumbers places_;       // where a gate is on the stack, from 1; 0 if it is not
  std::vector<Wait> stack_;  // each gate waits for a car of the next one
};

}  // namespace plegma::cars
