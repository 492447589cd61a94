// The headers outside a problem's folder that its bundles may include, which the build supplies.
#pragma once

#include "base/embedded.hpp"

namespace plegma {

EmbeddedFiles shared_sources();

}  // namespace plegma
