// Chooses the steps of a trace that fit on a screen.
#pragma once

#include "tracing/trace.hpp"

namespace plegma {

struct FoldedRow {
  enum class Kind { step, rounds, steps };

  Kind kind;
  std::size_t step;        // the one that is shown, or the first that is left out
  std::int64_t count = 1;  // of the rounds or the steps that are left out
};

/// At most so many rows. If all the steps are too many, the middle rounds of long loops go first;
/// then the steps that show nothing; and then those far from both the start and the step that
/// matters most, which is the wrong one or else the last. Precondition: `most_rows` is at least 10.
std::vector<FoldedRow> folded(const Trace& trace, std::size_t most_rows);

}  // namespace plegma
