// From a grade and a diagnosis to what a student should do next.
#pragma once

#include "diagnosis/diagnosis.hpp"
#include "judge/grading.hpp"

namespace plegma {

/// A finding that shows what to change makes a smaller input, or a picture, needless.
bool is_explained(const std::vector<Finding>& findings);

/// Whether no finding points at a line, or at the output's form, as the cause of the failure.
bool lacks_a_line(const std::vector<Finding>& findings);

/// The first hint for the first subtask that was lost, after a partial score or a time-out. A
/// program that earns nothing for another reason needs fixing, and not a new idea.
std::optional<int> hint_to_start_from(const Tester& tester, const Grade& grade, bool is_scored,
                                      const std::vector<Finding>& findings);

}  // namespace plegma
