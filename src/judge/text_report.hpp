// Results as text for a terminal. Each function gives whole lines.
#pragma once

#include <string>
#include <string_view>

#include "judge/grading.hpp"
#include "render/terminal.hpp"

namespace plegma {

/// Its name, verdict, time and memory.
std::string report_test(const GradedTest& test, const TerminalStyle& style);

std::string report_score(const Problem& problem, const Grade& grade, Language language);

/// The reason; and for a small input, that input, both answers and a picture of the mistake.
std::string report_failure(const Tester& tester, std::string_view input, const TestResult& result,
                           const TerminalStyle& style);

}  // namespace plegma
