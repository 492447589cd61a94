// What `run`, `judge`, `stress` and `trace` share: evaluating the program that the command line
// names, and showing the result.
#pragma once

#include "cli/run_options.hpp"
#include "report/evaluation_report.hpp"

namespace plegma::cli {

/// Adds the progress line and the assumptions to `observer`. Afterwards it shows the remarks, and
/// any JSON that was asked for.
Evaluation evaluate_program(const Problem& problem, const CommandLine& line, Console& console,
                            const EvaluationOptions& options, const Runner& runner,
                            Observer observer);

/// A paragraph for each that the verdicts rest on, with the option that states it.
std::string assumptions_text(const Evaluation& evaluation, const TerminalStyle& style);

/// With the leads, and the command that traces the failure. `input_file` is where the user has the
/// failing input, if anywhere. Does nothing if JSON was asked for.
void show_findings(const CommandLine& line, Console& console, const Evaluation& evaluation,
                   const std::optional<std::string>& input_file = std::nullopt);

/// A line, if the program needs another style than the one that was given.
std::string style_advice(const Evaluation& evaluation, Language language);

/// Throws Error at once if the page could not be written, or is the program or one of
/// `other_files`.
void require_room_for_page(const CommandLine& line, std::vector<std::string> other_files);

/// Writes the page, if one was asked for.
Exit finish(const CommandLine& line, Console& console, const Evaluation& evaluation);

}  // namespace plegma::cli
