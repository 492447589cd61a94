// Tells whether a folder's programs have changed since an earlier run.
#pragma once

#include "formats/layout.hpp"

namespace plegma {

/// Changes with the rule for comparing, and with any file, argument or compiler of the checker, the
/// reference or a validator.
std::string digest_of_jury_programs(const Layout& layout, const Runner& runner);

}  // namespace plegma
