// Assembles single C++17 files from the very sources that Plegma is built from.
// A problem offers submission.cpp, check.hpp and validate.hpp for this.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "problem/problem.hpp"

namespace plegma {

/// In a problem with styles, submission.cpp has `kAnswerStyle = "..."`, with the default one.
std::string bundle_solution(const Problem& problem, std::string_view style);

/// `main_function` is one of those in export/judge_mains.hpp.
std::string bundle_checker(const Problem& problem, std::string_view main_function);
std::string bundle_validator(const Problem& problem);

/// A file from a problem's solutions/ folder, with the result that it declares.
struct KeptSolution {
  std::string file_name;
  std::string source;
  std::string verdict;
  int score;
};
std::vector<KeptSolution> kept_solutions(const Problem& problem);

}  // namespace plegma
