// What `judge` suggests at its end.
#pragma once

#include "cli/evaluating.hpp"
#include "diagnosis/advice.hpp"

namespace plegma::cli {

/// It names the hint, and tells nothing of it.
Text invitation_to_hint(const CommandLine& line, int number);

/// The command to run next, after an empty line; or nothing.
std::string next_step(const CommandLine& line, const Evaluation& evaluation, Language language);

}  // namespace plegma::cli
