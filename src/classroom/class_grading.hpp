// Marks every student of a class, several at a time.
#pragma once

#include <list>

#include "classroom/class_results.hpp"
#include "classroom/file_choice.hpp"
#include "classroom/marker.hpp"

namespace plegma {

struct ClassJob {
  const Roster& roster;
  std::list<Marker>& markers;  // one for each problem
  GradeStore& store;
  ReadSource read;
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
