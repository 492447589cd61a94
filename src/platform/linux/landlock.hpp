// Keeps a program's writing inside its own folder, with the kernel's Landlock. It needs no package,
// no privilege and no user namespace, and it leaves reading alone.
#pragma once

#include "util/path.hpp"

namespace plegma {

/// Whether the kernel has Landlock in the version of Linux 6.2. Earlier ones let a file be emptied.
bool has_landlock();

/// For the calling process and all that it starts. False, with `errno` set, if that failed.
bool confine_writes_to(const Path& folder);

}  // namespace plegma
