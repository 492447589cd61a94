// What `run`, `judge` and `stress` do once the verdicts are out: diagnose, and show the findings.
#pragma once

#include <string>
#include <vector>

#include "cli/run_options.hpp"
#include "diagnosis/diagnosis.hpp"

namespace plegma::cli {

/// The program's notes, after the findings of a diagnosis unless that is turned off.
ProgramNotes diagnosed(const CommandLine& line, Console& console, const ReadyProgram& program,
                       const Evidence& evidence);

/// Whole lines, after an empty one if they are to stand apart; or nothing.
std::string notes_text(const CommandLine& line, const Console& console, const Tester& tester,
                       const ProgramNotes& notes, std::size_t most_lines, bool stands_apart);

/// Throws Error at once if the page could not be written, or is the program or one of
/// `other_files`.
void require_room_for_page(const CommandLine& line, std::vector<std::string> other_files);

/// If one was asked for.
void write_page(const CommandLine& line, Console& console, const Evidence& evidence,
                std::vector<Text> summary, const ProgramNotes& notes);

}  // namespace plegma::cli
