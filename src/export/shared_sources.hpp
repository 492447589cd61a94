// The headers outside a problem's folder that its bundles may include, which the build supplies.
#pragma once

#include "util/embedded.hpp"

namespace plegma {

EmbeddedFiles shared_sources();

/// The scripts of adapters/, which fit a coach's own programs to a judge.
EmbeddedFiles adapter_files();

}  // namespace plegma
