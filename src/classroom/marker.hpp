// Marks submissions to one problem: judges, diagnoses and shrinks, unless a record says how it
// went.
#pragma once

#include <atomic>

#include "classroom/grade_store.hpp"
#include "classroom/outcome.hpp"
#include "classroom/prepared_problem.hpp"
#include "diagnosis/diagnosis.hpp"
#include "judge/adaptation.hpp"
#include "judge/grading.hpp"

namespace plegma {

struct MarkingRules {
  Resources resources;
  std::string_view style;
  IoFiles files;
  Freedom freedom;
  BuildOptions build;
  bool diagnoses;
  /// All else that could change a result, as text.
  std::string circumstances;
  /// For the report's `hint`.
  Text (*advise_style)(std::string_view asked, std::string_view better);
};

/// `mark` may be called from several threads at once.
class Marker {
 public:
  Marker(const Problem& problem, MarkingRules rules, const Runner& runner, GradeStore& store);

  const Problem& problem() const { return problem_; }

  /// Whatever goes wrong with this one program becomes its outcome's trouble.
  Outcome mark(const ProgramFile& file);

  /// Whether `mark` would find a record. It also learns that record's counterexample.
  bool has_marked(const ProgramFile& file);

  int programs_judged() const { return programs_judged_; }
  /// On what a diagnosis could not try, each once.
  std::vector<Text> remarks() const;

 private:
  /// Programs that give the same wrong outputs share the work of shrinking.
  struct Shrunk {
    std::mutex mutex;
    std::optional<std::string> input;
  };

  std::string key_of(const ProgramFile& file) const;
  std::optional<Outcome> recorded(const std::string& key);
  Outcome judge(const ProgramFile& file);
  void shrink_failure(const Tester& tester, const Grade& grade, const std::string& behaviour,
                      Failure& failure);
  Shrunk& shrunk_for(const std::string& behaviour);

  PreparedProblem problem_;
  MarkingRules rules_;
  const Runner& runner_;
  GradeStore& store_;
  std::string fingerprint_;
  std::atomic<int> programs_judged_ = 0;
  mutable std::mutex mutex_;  // guards the rest
  std::map<std::string, Shrunk> shrunk_;
  std::map<std::string, Text> remarks_;
};

}  // namespace plegma
