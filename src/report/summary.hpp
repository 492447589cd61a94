// Results in few lines, to fit one screen. Each string is whole lines.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "judge/grading.hpp"
#include "output_analysis/comparison.hpp"
#include "render/columns.hpp"

namespace plegma {

/// In lines.
std::size_t height_of(std::string_view text);

/// The first few tests that failed.
std::string report_first_failures(const Grade& grade, const TerminalStyle& style);

/// Counts all the tests.
Text tally_of(const Grade& grade);

/// One for each subtask, and then the total.
std::vector<Text> score_lines(const Problem& problem, const Grade& grade);

/// The first with its line among its neighbours, and the others more briefly. Those that would
/// pass `most_lines` are only counted.
std::string report_findings(const std::vector<Finding>& findings, const Program& program,
                            const TerminalStyle& style, std::size_t most_lines = SIZE_MAX);

/// "WA: ..."
Text verdict_with_reason(const TestResult& result);

/// As much as fits in `most_lines` of the reason, the texts side by side, and the picture.
std::string report_evidence(const Tester& tester, std::string_view input, const TestResult& result,
                            const TerminalStyle& style, std::size_t most_lines, bool has_picture);

}  // namespace plegma
