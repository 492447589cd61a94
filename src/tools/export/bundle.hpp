// Assembles single C++17 files from the very sources that Plegma is built from.
// A problem's folder offers solve.hpp, check.hpp and validate.hpp for this.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "model/problem.hpp"

namespace plegma {

std::string bundle_solution(const Problem& problem, std::string_view style);

/// `main_function` is one of those in kit/judge_mains.hpp.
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
