// Grades submissions to one problem: judges, diagnoses and shrinks, unless a record says how it
// went.
#pragma once

#include <atomic>

#include "classroom/grade_folder.hpp"
#include "classroom/outcome.hpp"
#include "evaluation/shrinking.hpp"
#include "jury/prepared_problem.hpp"

namespace plegma {

/// Its functions may be called from several threads at once.
class SubmissionGrader {
 public:
  /// `circumstances` is all else that could change a result, as text. The options' plan is not
  /// used.
  SubmissionGrader(const Problem& problem, EvaluationOptions options,
                   std::string_view circumstances, const Runner& runner, GradeFolder& store);

  const Problem& problem() const { return problem_; }

  /// Its outcome, which may still await its findings. Whatever goes wrong with this one program
  /// leaves that unsettled.
  Outcome score(const ProgramFile& file);
  /// The same, with the findings.
  Outcome explain(const ProgramFile& file);

  /// Whether `score` would find a record. It also learns that record's counterexample.
  bool has_record(const ProgramFile& file);

  /// From 0 to 1.
  double part_of_samples_passed(const ProgramFile& file) const;

  int programs_judged() const { return programs_judged_; }
  /// On what a diagnosis could not try, each once.
  std::vector<Text> remarks() const;

 private:
  std::string key_of(const ProgramFile& file);
  EvaluationOptions options_for(const ProgramFile& file) const;
  std::optional<Outcome> recorded(const std::string& key);
  EvaluationOptions options_to_judge(const ProgramFile& file);
  Evaluation judge(const ProgramFile& file);
  Outcome with_findings(Evaluation evaluation);
  /// False if there is no room left.
  bool may_wait(const Evaluation& evaluation);
  Outcome kept(const std::string& key, const std::function<Outcome()>& find);

  PreparedProblem problem_;
  EvaluationOptions options_;
  SharedCounterexamples counterexamples_;
  const Runner& runner_;
  GradeFolder& store_;
  std::string fingerprint_;
  std::atomic<int> programs_judged_ = 0;
  mutable std::mutex mutex_;                   // guards the rest
  std::map<std::string, Evaluation> waiting_;  // for their findings, by key
  std::size_t waiting_bytes_ = 0;
  std::map<std::string, Text> remarks_;
  std::map<Path, std::string> toolchains_;  // by extension
};

}  // namespace plegma
