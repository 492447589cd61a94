// The files of web/, which the build supplies.
#pragma once

#include "util/embedded.hpp"

namespace plegma {

EmbeddedFiles web_files();

}  // namespace plegma
