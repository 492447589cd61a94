// Grades every student of a class, several at a time.
#pragma once

#include <list>
#include <set>

#include "classroom/class_results.hpp"
#include "classroom/file_choice.hpp"
#include "classroom/submission_grader.hpp"

namespace plegma {

struct ClassJob {
  Roster& roster;                        // its pages are assigned here
  std::set<std::string> sources;         // where the submissions and the problems came from
  std::list<SubmissionGrader>& graders;  // one for each problem
  GradeFolder& store;
  Language language;
  int threads;
  /// Hears of each program that has no record, before any is judged.
  std::function<void(const ProgramFile&)> on_new_program;
  /// Called by one thread at a time. It may throw to stop.
  std::function<void(std::size_t students_done)> on_progress;
};

/// Writes each student's page as soon as it is known, and the class's files at the end.
ClassResults grade_class(const ClassJob& job);

}  // namespace plegma
