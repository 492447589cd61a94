// Checks a problem as a whole: its texts, tests, checker and programs. docs/verifying.md has the
// rules.
#pragma once

#include "evaluation/evaluate.hpp"
#include "jury/folder_problem.hpp"
#include "util/lookup.hpp"

namespace plegma {

struct SubmissionResult {
  std::string name;
  double score = 0;
  std::vector<double> subtask_scores{};
  std::vector<Verdict> subtask_verdicts{};  // of the first failure in each
  std::int64_t slowest_ms = 0;
  std::optional<Text> objection{};  // how it differs from what it must get
};

/// A wrong program that passes every test, and an input that would catch it.
struct WeakSpot {
  std::string file;  // of the right program
  int line;
  Text change;
  std::string input;
  std::string answer;
  bool is_guessed = false;  // the input, which may then be illegal
};

struct ProblemCheck {
  enum class Status { passed, warning, failed };

  Status status;
  Text summary;
  std::vector<Text> details{};
  std::vector<SubmissionResult> submissions{};
  std::vector<WeakSpot> weak_spots{};
  std::string_view code{};  // the same in every language and release
};

inline bool has_no_failure(const std::vector<ProblemCheck>& checks) {
  return find_by(checks, &ProblemCheck::status, ProblemCheck::Status::failed) == nullptr;
}

struct VerificationOptions {
  std::string place;  // the problem's path as the user gave it, to put before its files' names
  const Runner& runner;
  const Cache& cache;
  int threads;
  std::function<void(const Text&)> on_progress;
  std::function<void(const ProblemCheck&)> on_check;
};

/// A jury program's failure is a check that fails. Throws Error for what is the machine's fault.
void verify(const Problem& problem, const VerificationOptions& options);

/// Finds each submission's verdict and score by judging it, unless it is filed as right.
void settle_results(std::vector<Submission>& submissions, const Problem& problem,
                    const VerificationOptions& options);

}  // namespace plegma
