// An evaluation as text for a terminal, in whole lines, and as a page.
#pragma once

#include "evaluation/evaluate.hpp"
#include "render/report_page.hpp"
#include "render/terminal.hpp"

namespace plegma {

/// The score, or how much was tried.
std::vector<Text> summary_of(const Evaluation& evaluation);

/// The findings, or the compile error. Those that would pass `most_lines` are only counted.
std::string findings_text(const Evaluation& evaluation, const TerminalStyle& style,
                          std::size_t most_lines = SIZE_MAX);

/// What is known of a failure that has no line, under a heading. It may be empty.
std::string leads_text(const Evaluation& evaluation, const TerminalStyle& style);

/// The trace for web/trace.js. Empty if there is none.
std::string trace_data_of(const Evaluation& evaluation);

/// The findings, the leads and the first failure, in at most this many lines.
std::string explanation_text(const Evaluation& evaluation, const TerminalStyle& style,
                             std::size_t most_lines);

/// `next_step` may be empty.
std::string page_of(const Evaluation& evaluation, const Text& next_step, Language language);

}  // namespace plegma
