// Which inputs a problem has: its format, that of each subtask, and whether all this is a guess.
#pragma once

#include "input_format/format.hpp"
#include "model/candidates.hpp"
#include "model/generator.hpp"

namespace plegma::input_format {

/// A second way to read the samples, which allows more inputs.
struct WiderReading {
  Format format;
  Text departure;  // what such an input has that no sample does
};

struct Description {
  Format format;
  /// For each subtask, the whole format with that subtask's constraints added.
  std::vector<Format> subtasks{};
  std::vector<WiderReading> wider{};
  std::vector<std::string> samples{};  // the short ones
  bool is_guess = false;
  bool is_inferred = false;  // just now, and so is in no file
  bool has_limits = true;    // false if the samples are all that is known

  /// The narrowest reading by which the input is legal, whatever its spaces; or null.
  const Format* reading_of(std::string_view input) const;

  /// Throws Error if no input can meet the constraints.
  Generator generator() const;
};

}  // namespace plegma::input_format
