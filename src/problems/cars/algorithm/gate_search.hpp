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
    ask(gate, gates_.depth_of(gate, position));
    while (!stack_.empty()) {
      Wait& wait = stack_.back();
      wait.reached =
          gates_.lane(wait.gate).find(gates_.remaining(wait.gate, AllBut{wait.gate.facing}),
                                      wait.reached, gates_.far_cursor(wait.gate));
      if (wait.reached > wait.wanted) {
        release(wait);
        places_[wait.gate] = 0;
        stack_.pop_back();
      } else if (!remove_obstacle(wait)) {
        return false;
      }
    }
    return true;
  }

 private:
  /// A gate that is asked for the car at depth `wanted`. Nothing stops its cars before `reached`,
  /// but they stay until they must go, and then leave as one long run.
  struct Wait {
    Gate gate;
    int wanted;
    int reached;
  };

  void ask(Gate gate, int wanted) {
    stack_.push_back({gate, wanted, gates_.cursor(gate)});
    places_[gate] = static_cast<int>(stack_.size());
  }

  void release(const Wait& wait) {
    add_run(result_.runs, wait.gate, wait.gate.facing, gates_.cursor(wait.gate), wait.reached);
    gates_.advance(wait.gate, wait.reached);
  }

  int obstacle_of(const Wait& wait) const { return gates_.depth_of(wait.gate, wait.reached); }

  /// False if its gate is itself waiting, and is stopped before it: those waits form a cycle.
  bool remove_obstacle(const Wait& wait) {
    const auto [gate, depth] = gates_.exit_of(wait.gate, obstacle_of(wait));
    if (places_[gate] == 0) {
      ask(gate, depth);
      return true;
    }
    auto other = stack_.begin() + places_[gate] - 1;
    if (depth < other->reached) {
      release(*other);
      return true;
    }
    for (; other != stack_.end(); ++other)
      result_.jam.push_back(other->gate.square_at(obstacle_of(*other)));
    return false;
  }

  Gates& gates_;
  Clearing& result_;
  GateNumbers<int> places_;  // where a gate is on the stack, from 1; 0 if it is not
  std::vector<Wait> stack_;  // each gate waits for a car of the next one
};

}  // namespace plegma::cars
