// Assembles single C++17 files from the very sources that Plegma is built from.
// A problem offers submission.cpp, check.hpp and validate.hpp for this.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "export/package_programs.hpp"
#include "formats/layout.hpp"
#include "model/token_checker.hpp"

namespace plegma {

/// In a problem with styles, submission.cpp has `kAnswerStyle = "..."`, with the default one.
std::string bundle_solution(const Problem& problem, std::string_view style);

std::string bundle_checker(const Problem& problem, Convention convention);
std::string bundle_token_checker(const TokenRules& rules, Convention convention);
std::string bundle_validator(const Problem& problem);
/// Plegma's own reader of the notation, with the description in it.
std::string bundle_validator(const input_format::Description& inputs, std::size_t subtasks);

/// The C++ files in a problem's solutions/ folder, each with the verdict and score that it
/// declares.
std::vector<Submission> jury_solutions(const Problem& problem);

}  // namespace plegma
