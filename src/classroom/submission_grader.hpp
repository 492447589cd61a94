// Grades submissions to one problem: judges, diagnoses and shrinks, unless a record says how it
// went.
#pragma once

#include <atomic>

#include "classroom/grade_store.hpp"
#include "classroom/outcome.hpp"
#include "classroom/prepared_problem.hpp"
#include "diagnosis/diagnosis.hpp"
#include "judge/adaptation.hpp"
#include "judge/grading.hpp"
#include "judge/parallel_runner.hpp"

namespace plegma {

struct GradingRules {
  Resources resources;
  std::string_view style;
  IoFiles files;
  Freedom freedom;
  BuildOptions build;
  bool diagnoses;
  bool has_company;  // other programs run at the same time
  /// All else that could change a result, as text.
  std::string circumstances;
  /// For the report's `hint`.
  Text (*advise_style)(std::string_view asked, std::string_view better);
};

/// Its functions may be called from several threads at once.
class SubmissionGrader {
 public:
  SubmissionGrader(const Problem& problem, GradingRules rules, const ParallelRunner& runner,
                   GradeStore& store);

  const Problem& problem() const { return problem_; }

  /// Whatever goes wrong with this one program leaves its outcome unsettled.
  Outcome grade(const ProgramFile& file);

  /// Whether `grade` would find a record. It also learns that record's counterexample.
  bool has_record(const ProgramFile& file);

  /// From 0 to 1.
  double part_of_samples_passed(const ProgramFile& file) const;

  int programs_judged() const { return programs_judged_; }
  /// On what a diagnosis could not try, each once.
  std::vector<Text> remarks() const;

 private:
  /// Programs that give the same wrong outputs share the work of shrinking.
  struct Shrunk {
    std::mutex mutex;
    std::optional<std::string> input;
  };

  std::string key_of(const ProgramFile& file);
  Grade graded(Tester& tester) const;
  std::optional<Outcome> recorded(const std::string& key);
  Outcome judge(const ProgramFile& file);
  void shrink_failure(const Tester& tester, const Grade& grade, const std::string& behaviour,
                      Failure& failure);
  Shrunk& shrunk_for(const std::string& behaviour);

  PreparedProblem problem_;
  GradingRules rules_;
  const ParallelRunner& runner_;
  GradeStore& store_;
  std::string fingerprint_;
  std::atomic<int> programs_judged_ = 0;
  mutable std::mutex mutex_;  // guards the rest
  std::map<std::string, Shrunk> shrunk_;
  std::map<std::string, Text> remarks_;
  std::map<Path, std::string> toolchains_;  // by extension
};

}  // namespace plegma
