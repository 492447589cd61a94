// Tells whether a folder's programs have changed since an earlier run.
#pragma once

#include "model/problem.hpp"
#include "platform/runner.hpp"

namespace plegma {

/// Changes with the rule for comparing, and with any file, argument or compiler of the checker, the
/// reference or a validator. Empty for a built-in problem.
std::string digest_of_jury_programs(const Problem& problem, const Runner& runner);

}  // namespace plegma
