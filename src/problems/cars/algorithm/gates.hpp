// Every row and column has a gate at each end, and a car leaves through the gate that it faces.
// Each gate keeps a cursor, and all cells between the two are empty.
//
// The lot is kept twice, by rows and by columns. A car has left if a cursor has passed it, so it
// need not be erased, and the answer is later read from the same bits.
#pragma once

#include <algorithm>
#include <array>
#include <cassert>
#include <cstring>
#include <utility>
#include <vector>

#include "util/core/byte_vectors.hpp"
#include "problems/cars/algorithm/lane.hpp"

namespace plegma::cars {

struct Gate {
  Facing facing;
  int line;  // a column for north and south, a row for west and east

  Gate across() const { return {opposite(facing), line}; }
  Square square_at(int position) const {
    return is_horizontal(facing) ? Square{line, position} : Square{position, line};
  }
};

/// A number for each gate of a lot, at first 0. Those of one side are adjacent, and fill whole
/// chunks.
template <class Number>
class GateNumbers {
 public:
  explicit GateNumbers(const Lot& lot)
      : side_(words_for(std::max(lot.rows(), lot.columns())) * kWordBits), numbers_(4 * side_) {}
  Number& operator[](Gate gate) { return numbers_[gate.facing * side_ + gate.line]; }
  const Number& operator[](Gate gate) const { return numbers_[gate.facing * side_ + gate.line]; }

 private:
  std::size_t side_;
  std::vector<Number> numbers_;
};

class Gates {
 public:
  explicit Gates(Lot lot) : by_rows_(std::move(lot)) {}

  /// Cars that have left may be missing from it.
  const Lot& lot() const { return by_rows_; }

  Lane lane(Gate gate) const { return {lines_of(gate), gate.line, is_ascending(gate.facing)}; }

  /// The gate of the car at this position of a gate's line, and its depth from there.
  std::pair<Gate, int> exit_of(Gate gate, int position) const {
    const Facing facing = lines_of(gate).facing_at({gate.line, position});
    const bool is_along = is_horizontal(facing) == is_horizontal(gate.facing);
    const Gate exit{facing, is_along ? gate.line : position};
    return {exit, depth_of(exit, is_along ? position : gate.line)};
  }

  int depth_of(Gate gate, int position) const {
    return is_ascending(gate.facing) ? lengths_[gate.facing / 2] - 1 - position : position;
  }

  /// The depths between which a line may still have cars. It must cross the core.
  int cursor(Gate gate) const { return std::max<int>(cursors_[gate], margins_[gate.facing]); }
  int far_cursor(Gate gate) const { return lengths_[gate.facing / 2] - cursor(gate.across()); }

  /// Narrows a choice of cars, between the cursors of a gate's line, to those that are still there.
  template <class Choice>
  auto remaining(Gate gate, Choice chosen) const {
    return [this, gate, chosen](const Chunk& chunk, int position) {
      const Word cars = chosen(chunk, position);
      return cars == 0 ? 0 : cars & ~passed(gate, position);
    };
  }

  /// Lets out the cars from the cursor up to depth `end`, which must all face the gate.
  void advance(Gate gate, int end) {
    assert(lane(gate).find(remaining(gate, AllBut{gate.facing}), cursor(gate), end) == end);
    cursors_[gate] = static_cast<std::int16_t>(end);
  }

  /// The core is a rectangle outside which every car has left. This is its line on one side.
  Gate edge(Facing side) const {
    return {is_horizontal(side) ? kNorth : kWest, depth_of({side, 0}, margins_[side])};
  }
  bool has_core() const {
    return edge(kNorth).line <= edge(kSouth).line && edge(kWest).line <= edge(kEast).line;
  }

  /// Lets out all of that line in one step, and moves no cursor. Of its cars that face out, those
  /// that had left before are erased, so that the answer can list the rest.
  void drop_edge(Facing side) {
    const Gate gate = edge(side);
    Lot& lines = is_horizontal(side) ? by_columns_ : by_rows_;
    for (int position = cursor(gate) / kWordBits * kWordBits; position < far_cursor(gate);
         position += kWordBits) {
      Chunk& chunk = lines.chunk_at({gate.line, position});
      if (const Word cars = chunk.facing(side); cars != 0)
        chunk.cars ^= cars & passed(gate, position);
    }
    ++margins_[side];
  }

 private:
  const Lot& lines_of(Gate gate) const {
    return is_horizontal(gate.facing) ? by_rows_ : by_columns_;
  }

  /// Of the 64 lines from `first` on that cross a gate's line, those whose cursors have passed it.
  Word passed(Gate gate, int first) const {
    using Depths = std::int16_t __attribute__((vector_size(16)));
    const Gate near{is_horizontal(gate.facing) ? kNorth : kWest, first};
    const Depths near_depth = Depths{} + static_cast<std::int16_t>(gate.line);
    const Depths far_depth =
        Depths{} + static_cast<std::int16_t>(depth_of(near.across(), gate.line));
    const auto eight_from = [&](int line) {
      Depths near_cursors;
      Depths far_cursors;
      std::memcpy(&near_cursors, &cursors_[near] + line, sizeof near_cursors);
      std::memcpy(&far_cursors, &cursors_[near.across()] + line, sizeof far_cursors);
      return reinterpret_cast<Bytes16>((near_cursors > near_depth) | (far_cursors > far_depth));
    };
    Word lines = 0;
#pragma GCC unroll 4
    for (int line = 0; line < kWordBits; line += 16)
      lines |= Word{lane_bits(even_bytes(eight_from(line), eight_from(line + 8)))} << line;
    return lines;
  }

  Lot by_rows_;
  Lot by_columns_ = by_rows_.transposed();
  std::array<int, 2> lengths_{lane({kNorth, 0}).length(), lane({kWest, 0}).length()};
  GateNumbers<std::int16_t> cursors_{by_rows_};  // depths
  /// The depth of the core from each side.
  std::array<int, 4> margins_{0, depth_of({kSouth, 0}, by_rows_.rows() - 1), 0,
                              depth_of({kEast, 0}, by_rows_.columns() - 1)};
};

}  // namespace plegma::cars
