// The files in which other judges keep a problem's limits and points. Plegma does not read them,
// and a score or an export from its own defaults would be wrong.
#pragma once

#include "formats/layout.hpp"

namespace plegma {

/// Throws Error, and names the format, unless problem.yaml states all that such a file does. Call
/// it once the checker is known, and before the tests are sought.
void require_settings_to_be_read(Contents& contents, const Layout& layout);

}  // namespace plegma
