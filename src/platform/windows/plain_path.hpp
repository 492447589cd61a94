// Other spellings of a path, for tools that cannot take it as it is. A linker may know only the
// system's code page, and GCC and `system` each pass on their own path without quotes.
#pragma once

#include "util/path.hpp"

namespace plegma {

/// For an installed program or its folder: in ASCII and with no space, if there is a way.
Path spelled_without_spaces(const Path& path);

}  // namespace plegma
