// A class's results in a terminal.
#pragma once

#include "classroom/class_results.hpp"
#include "render/terminal.hpp"

namespace plegma {

/// A row for each student, and the commonest mistakes. Of a large class, only the rows that need
/// the coach's attention.
std::string class_summary(const ClassResults& results, const TerminalStyle& style);

/// On the files that were not judged, what the scores assume, and what a diagnosis could not try.
std::vector<Text> notes_on_class(const Roster& roster, const ClassResults& results);

}  // namespace plegma
