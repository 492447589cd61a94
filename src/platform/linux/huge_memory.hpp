// An array larger than the machine's memory never shows in the memory that a program uses: the
// program just crashes. These two let the judge call that by its name.
#pragma once

#include "platform/files.hpp"

namespace plegma {

/// From now on, asking for such an array ends this process, or a descendant, with SIGSYS.
/// Does nothing where the kernel does not allow it.
void trap_impossible_allocations();

/// Whether the file is an executable whose global arrays are that large.
bool has_impossible_globals(const Path& executable);

}  // namespace plegma
