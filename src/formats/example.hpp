// The problem that a coach starts from, built in from the folder example/.
#pragma once

#include "util/embedded.hpp"

namespace plegma {

EmbeddedFiles example_files();

}  // namespace plegma
