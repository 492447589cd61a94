// Finds what it can of a fault on Windows, which has neither the sanitizers' libraries nor
// Valgrind.
#pragma once

#include "languages/program.hpp"

namespace plegma {

/// Turns the addresses that end a checked build's report into lines, if it has any.
void name_the_frames(const Program& build, std::string& errors);

/// An unset value or a missing `return` that the compiler is sure of. If a run has given cause for
/// suspicion, also a value that it only doubts.
std::optional<Fault> fault_in_warnings(const SourceCode& code, const Program& plain,
                                       bool is_suspect);

}  // namespace plegma
