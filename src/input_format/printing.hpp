// A format in its own notation again, to be pasted into problem.yaml or shown in a statement.
#pragma once

#include "input_format/format.hpp"

namespace plegma::input_format {

struct ConstraintLine {
  std::string text;
  bool is_guess;
  bool is_comparison;
};

/// In the order of the input, with the bounds of one variable on one line: "1 <= U, V <= N".
std::vector<ConstraintLine> constraint_lines(const Format& format);

/// The keys `input` and `constraints`. A guessed constraint is followed by `mark`, such as a
/// comment.
std::string as_yaml(const Format& format, const std::string& mark = "");

/// A comparison as TeX, between dollar signs.
std::string as_formula(const std::string& comparison);

}  // namespace plegma::input_format
