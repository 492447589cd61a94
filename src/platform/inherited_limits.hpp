// The limits of `ulimit`, which this process passes on to all that it starts.
#pragma once

#include "platform/runner.hpp"

namespace plegma {

/// Raises those on memory, file size and time as far as this process may.
void lift_inherited_limits();

/// Those that cannot be raised.
InheritedLimits inherited_limits();

}  // namespace plegma
