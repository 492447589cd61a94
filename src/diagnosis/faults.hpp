// Looks for faults in the code, by running builds that have checks.
#pragma once

#include "diagnosis/inquiry.hpp"
#include "diagnosis/reports/fault.hpp"

namespace plegma {

struct Sighting {
  Fault fault;
  std::optional<std::string> test;
  std::string input;
  bool is_small;
  bool is_on_the_failure;
};

struct CheckedRuns {
  std::optional<Sighting> sighting;
  /// Set if a test that was passed now fails with no fault seen. The checked build fills what is
  /// unset with a pattern, so that is a sign of an unset value.
  const TestCase* changed = nullptr;
};

/// An unset value is filled with a pattern that makes a huge number, or a wild address.
bool may_come_from_garbage(const Fault& fault);

/// Tries the failing input and then the quick tests, and stops at the first fault.
CheckedRuns run_with_checks(const Inquiry& inquiry);

/// What only the plain build shows: an unset value, or a missing return outside C++. It is slow, so
/// it tries one input: the failing one, or a sample.
std::optional<Sighting> run_plain(const Inquiry& inquiry, const Program& plain);

/// Tells cause from effect, which may take one more run of the plain build, if there is one.
std::optional<Sighting> likeliest_fault(const Inquiry& inquiry, const CheckedRuns& checked,
                                        const std::optional<Sighting>& unset, const Program* plain);

}  // namespace plegma
