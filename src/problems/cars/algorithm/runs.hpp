// An order of pushes, kept short: nothing may be written until the lot is known to empty.
#pragma once

#include <cstdint>
#include <deque>
#include <vector>

#include "problems/cars/algorithm/gates.hpp"

namespace plegma::cars {

/// The cars with one facing between two depths of a gate's lane, nearest first.
struct Run {
  Facing gate;
  Facing cars;
  std::int16_t line;
  std::int16_t begin;
  std::int16_t end;
};
static_assert(kProductLimits.side.max + kWordBits < INT16_MAX);

using Runs = std::deque<Run>;

inline void add_run(Runs& runs, Gate gate, Facing cars, int begin, int end) {
  if (begin >= end) return;
  runs.emplace_back() = {gate.facing, cars, static_cast<std::int16_t>(gate.line),
                         static_cast<std::int16_t>(begin), static_cast<std::int16_t>(end)};
}

/// Visits the cars of the runs, in the order in which they leave.
template <class Visit>
void for_each_push(const Gates& gates, const Runs& runs, Visit visit) {
  for (const Run run : runs) {
    const Gate gate{run.gate, run.line};
    gates.lane(gate).for_each(Only{run.cars}, run.begin, run.end, [&](auto position) {
      visit(gate.square_at(static_cast<int>(position)));
    });
  }
}

inline std::vector<Square> pushes_of(const Gates& gates, const Runs& runs) {
  std::vector<Square> pushes;
  for_each_push(gates, runs, [&](Square car) { pushes.push_back(car); });
  return pushes;
}

}  // namespace plegma::cars
