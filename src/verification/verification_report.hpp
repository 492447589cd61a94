// The checks of a problem, as text and as JSON.
#pragma once

#include "render/terminal.hpp"
#include "verification/verification.hpp"

namespace plegma {

/// One line if it has passed, but for the table of programs. `subtasks` are the problem's.
std::string report_check(const ProblemCheck& check, std::span<const Subtask> subtasks,
                         const TerminalStyle& style);

std::string json_of_checks(const std::vector<ProblemCheck>& checks, Language language);

}  // namespace plegma
