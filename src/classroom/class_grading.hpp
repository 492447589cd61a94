// Grades every student of a class, several at a time.
#pragma once

#include <set>

#include "classroom/class_results.hpp"
#include "classroom/file_choice.hpp"
#include "classroom/submission_grader.hpp"

namespace plegma {

/// One of the problems that a class was set.
struct ClassTask {
  const Problem& problem;
  EvaluationOptions options;
};

struct ClassJob {
  Roster& roster;                 // its pages are assigned here
  std::set<std::string> sources;  // where the submissions and the problems came from
  const std::vector<ClassTask>& tasks;
  const Runner& outside;  // for Plegma's own work, such as precompiling a header
  const Runner& sandbox;  // for the students' programs
  bool is_sandboxed;
  GradeFolder& store;
  Language language;
  int threads;
  /// Called by one thread at a time. It may throw to stop.
  std::function<void(const Text& state)> on_progress;
  /// The sheet has every score, and some findings are still to come.
  std::function<void()> on_scores;
};

/// Writes all the files once the scores are known, and again with the findings.
ClassResults grade_class(const ClassJob& job);

}  // namespace plegma
