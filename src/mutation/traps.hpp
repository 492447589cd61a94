// Tells which parts of a source an input reaches, with nothing but edits.
#pragma once

#include "mutation/edit.hpp"

namespace plegma {

/// An edit that makes the program crash as soon as it enters these bytes of the source, which are
/// the body of a branch, a loop or a function, or the rest of one. It shows whether an input
/// reaches them.
struct Trap {
  Edit edit;
  std::size_t begin;
  std::size_t end;
};

/// With `may_hang`, also after each loop and branch, which the program may never get past.
std::vector<Trap> traps_for(const SourceCode& code, const Outline& outline, bool may_hang);

}  // namespace plegma
