// Builds a changed source by itself, and runs it as a judge would.
#pragma once

#include <set>

#include "mutation/failing_program.hpp"

namespace plegma {

struct Confirmation {
  std::size_t tests = 0;      // that it passed
  std::size_t generated = 0;  // the same, for the caller to fill in
  bool is_too_slow = false;   // on a large test that the program did not pass before either
  bool still_fails = false;   // in any other way
  bool is_harmful = false;    // it fails a test that the program passed, or it is not clean
};

/// Tries the failing input, and then as much of the suite as a second or so allows. The tests that
/// it has `passed` in a batch count as they are, and come last.
Confirmation confirm(const FailingProgram& program, const std::string& source, Deadline& deadline,
                     std::set<std::string> passed = {});

/// For each source, whether its checked build sees no fault on the failing input and the short
/// tests. A change can pass by luck while it leaves undefined behaviour, as `n = 1` before `int
/// a[n]` does.
std::vector<bool> are_clean(const FailingProgram& program, const std::vector<std::string>& sources,
                            Deadline& deadline);

}  // namespace plegma
