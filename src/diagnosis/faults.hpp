// Looks for faults in the code, by running builds that have checks.
#pragma once

#include "diagnosis/context.hpp"
#include "languages/reports/fault.hpp"

namespace plegma {

struct FaultReport {
  Fault fault;
  std::optional<std::string> test;
  std::string input;
  bool is_small;
  bool is_on_the_failure;
  std::optional<std::string> wrong_without_it{};  // a test with a wrong answer, and no fault
};

struct CheckedRuns {
  std::optional<FaultReport> fault_report;
  /// Set if a test that was passed now fails with no fault seen. The checked build fills what is
  /// unset with a pattern, so that is a sign of an unset value.
  const TestCase* changed = nullptr;
};

/// An unset value is filled with a pattern that makes a huge number, or a wild address.
bool may_come_from_garbage(const Fault& fault);

/// Tries the failing input and then the quick tests, and keeps the first fault.
CheckedRuns run_with_checks(const DiagnosisContext& context);

/// What only the plain build shows: an unset value, or a missing return outside C++. It is slow, so
/// it tries one input: the failing one, or a sample.
std::optional<FaultReport> run_plain(const DiagnosisContext& context, const Program& plain);

/// Tells cause from effect, which may take one more run of the plain build, if there is one.
std::optional<FaultReport> likeliest_fault(const DiagnosisContext& context,
                                           const CheckedRuns& checked,
                                           const std::optional<FaultReport>& unset,
                                           const Program* plain);

}  // namespace plegma
