// Runs a program on one input, and gives the verdict.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "judge/program.hpp"
#include "judge/verdict.hpp"
#include "problem/problem.hpp"

namespace plegma {

/// Everything that stays the same from one input to the next.
struct Tester {
  const Problem& problem;
  const Program& program;
  Resources resources;
  std::string_view style;
  std::optional<std::string> io_name{};  // the program reads NAME.in and writes NAME.out

  /// May be called from several threads at once.
  TestResult test(std::string_view input) const;

  /// Another style in which the program passes this input, if there is one.
  std::optional<std::string_view> passing_style(std::string_view failed_input) const;
};

}  // namespace plegma
