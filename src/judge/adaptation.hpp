// Finds out from the samples how a program wants to be run: with which files, and in which style.
// A program that passes them as it is gets no other run.
#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "judge/tester.hpp"

namespace plegma {

/// What may be changed.
struct AutoDetection {
  bool files = true;
  bool style = true;
  bool minds_named_files = true;  // those of the problem
};

struct Adaptation {
  std::vector<Finding> findings;  // one for each change
  /// A style in which more samples pass than in the one that was insisted on.
  std::optional<std::string_view> better_style;
  bool passes_a_sample = false;
  bool lacks_required_files = false;  // the last finding says so, and explains any failure
};

/// Changes `tester` to suit its program, and leaves the samples' results in it.
Adaptation adapt(Tester& tester, AutoDetection auto_detection);

}  // namespace plegma
