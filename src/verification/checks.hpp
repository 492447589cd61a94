// The steps of `verify`, each in a file of its own.
#pragma once

#include "verification/verification.hpp"

namespace plegma {

struct CheckedProblem {
  const Problem& problem;
  const VerificationOptions& options;
  const std::vector<TestCase> tests = problem.tests(problem.description().default_style());

  /// The test's input file, or its name if it has none.
  std::string name_of(std::size_t test) const {
    const std::optional<StoredTest>& stored = tests[test].stored;
    return stored && stored->input_file ? printable(*stored->input_file) : tests[test].name;
  }
};

struct JudgedSubmission {
  const Submission& submission;
  std::optional<Evaluation> evaluation{};
  Text why_not_judged{};
};

using CheckStatus = ProblemCheck::Status;

struct ValidatorProof {
  std::vector<Text> doubts{};     // what it lets through
  bool accepts_anything = false;  // so that an input which it accepts is not known to be legal
};

/// Precondition: the problem has a validator, which accepts its tests.
ValidatorProof prove_validator(const CheckedProblem& checked);

/// Fills in `proof` if every test is legal.
ProblemCheck check_inputs(const CheckedProblem& checked, ValidatorProof& proof);
/// Precondition: the problem is a folder with a generator.
ProblemCheck check_generator(const CheckedProblem& checked);
ProblemCheck check_duplicates(const CheckedProblem& checked);
ProblemCheck check_checker(const CheckedProblem& checked);

/// Far enough to tell whether it meets its requirements.
JudgedSubmission judge_submission(const Submission& submission, const Problem& problem,
                                  const VerificationOptions& options);

/// `reference` is null if there is none.
ProblemCheck check_answers(const CheckedProblem& checked, const JudgedSubmission* reference);
ProblemCheck check_submissions(const CheckedProblem& checked,
                               const std::vector<JudgedSubmission>& judged);
ProblemCheck check_time(const CheckedProblem& checked, const std::vector<JudgedSubmission>& judged);

/// `right` has passed every test.
ProblemCheck check_strength(const CheckedProblem& checked, const JudgedSubmission& right,
                            const ValidatorProof& validator);

inline bool is_meant_right(const Submission& submission) {
  return submission.folder == "accepted" || submission.verdict == Verdict::accepted;
}

inline bool has_passed_all(const JudgedSubmission& judged) {
  return judged.evaluation &&
         judged.evaluation->tests_with(Verdict::accepted) == judged.evaluation->grade.tests.size();
}

inline ProblemCheck not_checked(const Text& reason) {
  return {CheckStatus::warning,
          say({"not checked, as {0}", "δεν έγινε έλεγχος, γιατί {0}"}, reason)};
}

}  // namespace plegma
