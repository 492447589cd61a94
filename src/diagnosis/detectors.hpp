// The detectors. Each runs or reads the program, and gives what it saw as data. None ranks a clue
// or words one, and each is in the file that its comment names.
#pragma once

#include "diagnosis/clues.hpp"
#include "diagnosis/context.hpp"
#include "diagnosis/profile.hpp"
#include "output_analysis/fixes.hpp"

namespace plegma {

// faults.cpp

struct CheckedRuns {
  std::vector<SeenFault> faults;  // of the first run that had any
  std::string input;              // of that run
  /// A test that the program passed, and that its checked build fails with no fault seen. That
  /// build fills unset values with a pattern, so this is a sign of one.
  const TestCase* changed = nullptr;
  /// That build's run on the failing input, if it showed no fault.
  std::optional<TestRun> on_failure{};
};

/// Runs the checked build on the failing input, and then on the quick tests.
CheckedRuns run_with_checks(const DiagnosisContext& context, Deadline& deadline);

/// What only the plain build shows: an unset value, or a missing `return` in C. It is slow, so it
/// tries one input: the failing one, or a sample.
std::optional<SeenFault> run_plain(const DiagnosisContext& context, const Program& plain,
                                   Deadline& deadline);

/// Of what those two saw, the cause and not its effects. That may take one more run of the plain
/// build, if there is one.
std::vector<SeenFault> likeliest_faults(const DiagnosisContext& context, const CheckedRuns& checked,
                                        const std::optional<SeenFault>& unset, const Program* plain,
                                        Deadline& deadline);

/// Runs the failing input in a build in which the fault does no harm. Precondition: the failure is
/// a wrong answer.
SeenFault::Cure try_cure(const DiagnosisContext& context, const Fault& fault,
                         const CheckedRuns& checked, Deadline& deadline);

// time.cpp

/// Precondition: the failure is a time-out, or an output past its limit.
std::vector<TimeUse> find_time_use(const DiagnosisContext& context, const Profile& of_failure,
                                   Deadline& deadline);

/// For that function. It times nothing, so it may run beside other work.
Profile profile_of_time_out(const DiagnosisContext& context, Deadline& deadline);

// memory.cpp: for C, C++ and Pascal. Python and Java report a lack of memory themselves.

/// The fixed arrays of a megabyte or more, largest first. The build need not have linked.
std::vector<LargeArray> large_arrays(const DiagnosisContext& context, const Program& plain);

/// Precondition: the failure is for lack of memory.
std::optional<Clue> find_memory_use(const DiagnosisContext& context, const Program& plain,
                                    const std::vector<LargeArray>& arrays, Deadline& deadline);

// breaches.cpp

/// Why the two sides of a dialogue are both waiting. Precondition: that is the failure.
std::optional<Breach> find_cause_of_wait(const DiagnosisContext& context);

/// A function that is not as the grader calls it, in a program that builds all the same.
/// Precondition: it has failed.
std::optional<Breach> find_wrong_signature(const DiagnosisContext& context);

// portability.cpp

/// What passes here, and would or might fail on a real judge.
std::vector<Clue> find_objections(const DiagnosisContext& context,
                                  const std::vector<LargeArray>& arrays);

// Those below compare outputs, and need a failure that is a wrong answer.

/// trials.cpp: the program's own result on a test, which is run only once.
Case& trial_on(FailingProgram& program, const TestCase& test, Deadline& deadline);
/// trials.cpp: the failure, the samples, and a dozen small tests from all over the suite; fewer if
/// the program is slow. Each has its `result`, which is an accepted or a wrong answer.
Cases assorted_trials(FailingProgram& program, Deadline& deadline);
/// Precondition: it is one of those.
const TestResult& result_on(const Case& trial);

/// The trials as the analysis of outputs takes them.
class TrialOutputs {
 public:
  TrialOutputs(CasePool& pool, const Cases& trials);
  TrialOutputs(const TrialOutputs&) = delete;
  TrialOutputs& operator=(const TrialOutputs&) = delete;

  TestOutputs all;

 private:
  std::deque<Checker> checkers_;
};

/// known_bugs.cpp: the mistake of one of the problem's wrong jury solutions, or a misreading of its
/// input, if that explains every output.
std::optional<KnownBug> recognise_known_bug(const DiagnosisContext& context,
                                            FailingProgram& program, Deadline& deadline);

/// extra_output.cpp: the prompts, debugging prints or way of writing that spoil right answers.
std::vector<OutputMistake> find_output_mistakes(const DiagnosisContext& context,
                                                FailingProgram& program, const Cases& trials,
                                                Deadline& deadline);

/// wrong_text.cpp: words of a literal that no answer has. Other faults may remain.
std::optional<OutputMistake> find_wrong_text(FailingProgram& program, const Cases& trials);

}  // namespace plegma
