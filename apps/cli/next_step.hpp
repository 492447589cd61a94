// What `judge` suggests at its end.
#pragma once

#include "cli/evaluating.hpp"
#include "diagnosis/advice.hpp"

namespace plegma::cli {

/// It names the hint, and tells nothing of it.
Text invitation_to_hint(const CommandLine& line, int number);

/// The command to run next, after an empty line; or nothing.
std::string next_step(const CommandLine& line, const Evaluation& evaluation, Language language);

/// The `trace` command for the failure, if it has a trace; otherwise empty. `input_file` is where
/// the user has the failing input, if anywhere. An input that is in no file is kept in the cache.
std::string invitation_to_trace(const CommandLine& line, const Evaluation& evaluation,
                                const std::optional<std::string>& input_file, Language language);

}  // namespace plegma::cli
