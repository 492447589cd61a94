// The checkers that stand in for a judge's own, from checkers/.
#pragma once

#include "util/embedded.hpp"

namespace plegma {

EmbeddedFiles checker_files();

}  // namespace plegma
