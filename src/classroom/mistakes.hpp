// What several students got wrong in the same way.
#pragma once

#include "classroom/class_results.hpp"

namespace plegma {

struct CommonMistake {
  std::size_t problem;
  std::string code;  // of the finding; empty if they share only a counterexample or a verdict
  Text title;
  std::vector<const StudentResult*> students{};
  std::size_t different_files = 0;  // among theirs
  /// The clearest case: that with the counterexample which most of them have.
  const StudentResult* shown_student = nullptr;
  const Outcome* shown = nullptr;
};

/// By finding, and by equal counterexample where that says anything more. The commonest come first,
/// and identical files count once, as they show one mistake made once.
std::vector<CommonMistake> common_mistakes(const ClassResults& results);

}  // namespace plegma
