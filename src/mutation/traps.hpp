// Tells which parts of a source an input reaches, with nothing but edits.
#pragma once

#include "mutation/edit.hpp"

namespace plegma {

/// An edit that makes the program crash as soon as it enters these bytes of the source, which are
/// the body of a branch, a loop or a function. It shows whether an input reaches them.
struct Trap {
  Edit edit;
  std::size_t begin;
  std::size_t end;
};

std::vector<Trap> traps_for(const SourceCode& code, const Outline& outline);

}  // namespace plegma
