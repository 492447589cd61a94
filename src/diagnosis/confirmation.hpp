// Builds and runs an edited program as a judge would.
#pragma once

#include <set>

#include "diagnosis/context.hpp"

namespace plegma {

struct Confirmation {
  std::size_t tests = 0;       // that it passed
  std::size_t generated = 0;   // the same, for the caller to fill in
  bool is_too_slow = false;    // on a large test that the program did not pass before either
  bool still_fails = false;    // in any other way
  bool breaks_a_test = false;  // that the program passed
};

/// Tries the failing input, and then as much of the suite as a second or two allow. The tests that
/// it has `passed` in a batch count as they are, and come last.
Confirmation confirm(const DiagnosisContext& context, std::string source, CpuBudget& budget,
                     std::set<std::string> passed = {});

}  // namespace plegma
