// The loops of a source by their lines, which is how a sample of the stack points into it.
#pragma once

#include "syntax/outline.hpp"

namespace plegma {

struct Loop {
  int first;  // line
  int last;
  Span tokens;

  bool holds(int line) const { return line >= first && line <= last; }
};

/// In the order in which they start, so an inner loop comes after the loops around it.
std::vector<Loop> loops_of(const OutlinedCode& source);

/// Whether the loop asks for the time, by itself or through a function that it calls.
bool reads_the_clock(const OutlinedCode& source, const Loop& loop);

}  // namespace plegma
