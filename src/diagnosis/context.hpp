// What every detector works from.
#pragma once

#include <mutex>

#include "diagnosis/diagnosis.hpp"
#include "mutation/case_pool.hpp"

namespace plegma {

/// Its functions may be called from several threads at once.
class DiagnosisContext : public Evidence {
 public:
  explicit DiagnosisContext(const Evidence& evidence);

  const std::vector<TestCase> suite;
  const OutlinedCode source;  // empty for an executable
  const SourceCode& code = source.code;

  bool has_source() const { return tester.program.language() != nullptr; }
  const SourceLanguage& language() const { return language_of(code); }
  bool is_native() const { return has_source() && language().is_native(); }

  bool failed_with(Verdict verdict) const { return failure && failure->result.verdict == verdict; }

  /// The test of the suite that failed, or that the failure was shrunk from; or null.
  const TestCase* failed_test() const;

  /// Whether even a slow method would be quick on the failing input.
  bool has_small_failure() const;

  /// The inputs to look for a fault on, in this order: the student's own; the samples; the small
  /// tests, the largest and the smallest in turn, as faults live at the limits; and the large tests
  /// that the program passed quickly.
  std::vector<const TestCase*> quick_tests() const;

  /// If they may not be run, it remarks on why.
  bool may_run_changed_copies() const;

  /// If the tool is missing, it remarks on what goes unseen. `loss` has the package as {0}.
  std::optional<Path> tool(std::string_view name, std::string_view package,
                           const Phrase& loss) const;

  void remark(const Text& text) const;
  std::vector<Text> remarks() const;

 private:
  mutable std::mutex seeking_obstacle_;  // guards the next
  mutable std::optional<bool> may_run_changed_copies_;
  mutable std::mutex mutex_;  // guards the next
  mutable std::vector<Text> remarks_;
};

}  // namespace plegma
