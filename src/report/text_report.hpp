// Results in full, as text for a terminal. Each function gives whole lines.
#pragma once

#include <string>
#include <string_view>

#include "judge/grading.hpp"
#include "render/terminal.hpp"

namespace plegma {

/// Its name, verdict, time and memory; and its message, if the machine may be at fault.
std::string report_test(const GradedTest& test, const TerminalStyle& style);

/// After an empty line. Empty unless the answer is wrong, and the problem has pictures.
std::string picture_of_mistake(const Problem& problem, std::string_view input,
                               const TestResult& result, const TerminalStyle& style,
                               bool is_compact);

/// Whether a failure's input is one of the suite's, or one shrunk until all of it matters.
enum class InputKind { test, counterexample };

/// In bytes. Up to this, every line of it is shown.
constexpr std::size_t kLargestCounterexampleShown = 12'000;

/// The input, both answers around their first difference, a picture of the mistake, and the reason.
std::string report_failure(const Tester& tester, std::string_view input, InputKind kind,
                           const TestResult& result, const TerminalStyle& style);

/// The test's line, and under it what the program wrote. If that is wrong, a right answer too.
std::string report_run(const Tester& tester, std::string_view input, const GradedTest& test,
                       const TerminalStyle& style);

}  // namespace plegma
