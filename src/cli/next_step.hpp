// What `judge` suggests at its end.
#pragma once

#include "cli/findings.hpp"

namespace plegma::cli {

/// A finding that shows what to change makes a smaller input, or a picture, needless.
bool is_explained(const ProgramNotes& notes);

/// The first hint for the first subtask that was lost, after a partial score or a time-out. A
/// program that earns nothing for another reason needs mending, and not a new idea.
std::optional<int> hint_to_start_from(const Problem& problem, const Grade& grade, bool is_scored,
                                      const std::vector<Finding>& findings);

/// It names the hint, and tells nothing of it.
Text invitation_to_hint(const CommandLine& line, int number);

/// The command to run next, after an empty line; or nothing.
std::string next_step(const CommandLine& line, const Evidence& evidence, const ProgramNotes& notes,
                      Language language);

}  // namespace plegma::cli
