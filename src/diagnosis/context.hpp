// What every part of a diagnosis works from.
#pragma once

#include <mutex>

#include "diagnosis/diagnosis.hpp"
#include "diagnosis/edits/outline.hpp"

namespace plegma {

constexpr std::size_t kShortInput = 4'000;  // bytes

/// Its functions may be called from several threads at once.
class DiagnosisContext {
 public:
  explicit DiagnosisContext(const Evidence& evidence);

  const Tester& tester;
  const std::optional<Failure>& failure;
  const std::map<std::string, std::int64_t>& passed;
  const std::function<void(const Text&)>& on_progress;
  const std::vector<TestCase> suite;
  const std::vector<TestCase>& own_inputs;
  const SourceCode code;  // empty for an executable
  /// With its operators joined. Nothing for an executable, or a source of over 6,000 tokens.
  const std::optional<OutlinedCode> editable;

  bool has_source() const { return tester.program.language() != nullptr; }
  const SourceLanguage& language() const { return code.language(); }
  bool is_native() const { return has_source() && language().is_native(); }
  bool failed_with(Verdict verdict) const { return failure && failure->result.verdict == verdict; }

  /// The test of the suite that failed, or that the failure was shrunk from; or null.
  const TestCase* failed_test() const;

  /// Whether even a slow method would be quick on the failing input.
  bool has_small_failure() const;

  /// The student's own inputs; the samples; then the small tests, largest and smallest in turn, as
  /// faults live at the limits; then the large ones that the program passed quickly.
  std::vector<const TestCase*> quick_tests() const;

  /// Why no changed copy of the program is to be run, as a clause; nothing if they may be.
  const std::optional<Text>& why_no_changed_copies() const;
  /// The same as a yes or no. A no is remarked on.
  bool may_run_changed_copies() const;

  /// If it is missing, remarks on what goes unseen without it. `loss` has the package as {0}.
  std::optional<Path> tool(std::string_view name, std::string_view package,
                           const Phrase& loss) const;

  void remark(const Text& text) const;
  std::vector<Text> remarks() const;

 private:
  std::optional<Text> obstacle_to_changed_copies() const;

  mutable std::mutex seeking_obstacle_;  // guards the next two
  mutable bool has_sought_obstacle_ = false;
  mutable std::optional<Text> obstacle_;
  mutable std::mutex mutex_;  // guards the next
  mutable std::vector<Text> remarks_;
};

/// The standard output of a tool such as nm, run beside that build.
std::string inspect(const Program& build, Command command, std::string_view input = {});

/// How much more work a step may do. It counts CPU time, so a busy machine changes no finding.
class CpuBudget {
 public:
  explicit CpuBudget(double seconds) : seconds_(seconds) {}

  void spend(std::int64_t run_ms) {
    constexpr double kToStartARun = 0.006;
    seconds_ -= static_cast<double>(run_ms) / 1000 + kToStartARun;
  }
  void spend_seconds(double seconds) { seconds_ -= seconds; }
  double seconds_left() const { return seconds_; }
  bool is_spent() const { return seconds_ <= 0; }

 private:
  double seconds_;
};

}  // namespace plegma
