// Cars on Ice, from input to answer.
#pragma once

#include "kit/forgiving_reader.hpp"
#include "kit/solving.hpp"
#include "problems/cars/input.hpp"
#include "problems/cars/output.hpp"

namespace plegma::cars {

inline Lot read_lot(Source& input) {
  ForgivingReader reader(input);
  Style style = Style::spaced;
  return read_lot(reader, kProductLimits, style);
}

inline NoAnswer solve(Source& input, Sink& output, SolveOptions& options) {
  const Lot lot = read_lot(input);
  Gates gates(lot);
  const Clearing clearing = clear(gates);
  if (!clearing.jam.empty()) return describe_jam(lot, clearing.jam);
  write_order(gates, clearing, style_named(options.style), output);
  return std::nullopt;
}

}  // namespace plegma::cars
