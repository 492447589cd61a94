#include "classroom/class_grading.hpp"

#include "judge/parallel.hpp"
#include "text/unicode.hpp"

namespace plegma {
namespace {

class ClassGrader {
 public:
  explicit ClassGrader(const ClassJob& job) : job_(job) {
    for (const Marker& marker : job.markers) {
      results_.problems.push_back(&marker.problem());
      ids_.push_back(marker.problem().description().id);
    }
    results_.rows.resize(job.roster.students.size());
  }

  ClassResults grade() && {
    survey();
    job_.on_progress(0);
    in_parallel(std::min<std::size_t>(job_.threads, results_.rows.size()),
                [this](std::size_t /*thread*/) { work(); });
    job_.store.write("scores.csv", scores_csv(results_, job_.language));
    job_.store.write("index.html", class_page(results_, job_.language));
    return std::move(results_);
  }

 private:
  std::variant<ProgramFile, Text> program_of(const Student& student, const Marker& marker) const {
    return choose_program(student, marker.problem().description().id, ids_, job_.read);
  }

  /// First, so that a late student with an old mistake gets the old counterexample.
  void survey() const {
    for (const Student& student : job_.roster.students) {
      for (Marker& marker : job_.markers) {
        const auto chosen = program_of(student, marker);
        const auto* const file = std::get_if<ProgramFile>(&chosen);
        if (file != nullptr && !marker.has_marked(*file)) job_.on_new_program(*file);
      }
    }
  }

  void work() {
    try {
      for (std::size_t index = 0; (index = next_++) < results_.rows.size();) {
        mark(job_.roster.students[index], results_.rows[index]);
        const std::lock_guard lock(mutex_);
        job_.on_progress(++done_);
      }
    } catch (...) {
      next_ = results_.rows.size();
      throw;
    }
  }

  void mark(const Student& student, StudentResult& row) const {
    row.student = &student;
    std::vector<std::string> sources;
    for (Marker& marker : job_.markers) {
      const auto chosen = program_of(student, marker);
      const auto* const file = std::get_if<ProgramFile>(&chosen);
      Outcome& outcome =
          row.outcomes.emplace_back(file != nullptr ? marker.mark(*file) : Outcome());
      if (file != nullptr) outcome.file = printable(file->path.filename().native());
      if (file == nullptr) outcome.trouble = std::get<Text>(chosen);
      sources.push_back(file != nullptr ? file->source.value_or("") : "");
    }
    job_.store.write(student.page, student_page(results_.problems, row, sources, job_.language));
  }

  const ClassJob& job_;
  std::vector<std::string> ids_;
  ClassResults results_;
  std::atomic<std::size_t> next_ = 0;
  std::mutex mutex_;  // guards the next
  std::size_t done_ = 0;
};

}  // namespace

ClassResults grade_class(const ClassJob& job) {
  return ClassGrader(job).grade();
}

}  // namespace plegma
