#include "classroom/class_grading.hpp"

#include <fmt/format.h>
#include <deque>
#include <numeric>

#include "classroom/class_record.hpp"
#include "jury/digest.hpp"
#include "platform/encoding.hpp"
#include "platform/machine.hpp"
#include "platform/parallel_runner.hpp"
#include "util/parallel.hpp"
#include "util/strings.hpp"
#include "util/unicode.hpp"

namespace plegma {
namespace {

std::string hash_of_texts(const ProgramFile& program) {
  std::string texts = with_plain_line_ends(program.source.value_or(""));
  for (const auto* files : {&program.companions, &program.spare_units}) {
    for (const SourceFile& file : *files) texts += with_plain_line_ends(file.text);
  }
  return hex_hash(texts);
}

class ClassGrader {
 public:
  explicit ClassGrader(const ClassJob& job) : job_(job) {
    job.on_progress(say({"making the tests", "δημιουργία των αρχείων ελέγχου"}));
    for (auto [problem, options] : job.tasks) {
      if (job.threads > 1 && job.roster.students.size() > 1) options.shared_runner = &runner_;
      graders_.emplace_back(problem, std::move(options),
                            fmt::format("{} {} {}", machine_fingerprint(), !job.is_sandboxed,
                                        digest_of_jury_programs(problem, job.outside)),
                            runner_, job.store);
      results_.problems.push_back(&problem);
      ids_.push_back(problem.description().id);
    }
    results_.rows.resize(job.roster.students.size());
  }

  ClassResults grade() && {
    take_over_folder();
    in_parallel(choices_.size(), job_.threads, [this](std::size_t index) { choose(index); });
    survey();
    const std::vector<std::size_t> order = slow_starters_first();
    go_through(order, &SubmissionGrader::score,
               {"students graded: {0} of {1}", "μαθητές που βαθμολογήθηκαν: {0} από {1}"});
    record_.scores = scores_;
    job_.store.keep_record(kRecordKey, format_class_record(record_));
    std::vector<std::size_t> waiting = order;
    std::erase_if(waiting, [this](std::size_t index) {
      return !any_in(results_.rows[index].outcomes, std::mem_fn(&Outcome::awaits_findings));
    });
    if (!waiting.empty()) {
      job_.on_scores();
      go_through(waiting, &SubmissionGrader::explain,
                 {"findings for students: {0} of {1}", "ευρήματα για μαθητές: {0} από {1}"});
    }
    for (const SubmissionGrader& grader : graders_) {
      results_.programs_judged += grader.programs_judged();
      for (const Text& remark : grader.remarks()) results_.remarks.push_back(remark);
    }
    return std::move(results_);
  }

 private:
  static constexpr const char* kRecordKey = "class";

  /// The folder may hold the results of another class, another problem or a student who has left.
  void take_over_folder() {
    const std::optional<ClassRecord> earlier =
        parse_class_record(job_.store.record(kRecordKey).value_or(""));
    record_ = earlier.value_or(ClassRecord());
    std::set<std::string> present;
    for (const Student& student : job_.roster.students) present.insert(student.id);
    const auto is_lost = [&](const auto& score) {
      return !present.contains(score.first) || count_in(ids_, score.second) == 0;
    };
    if (!earlier || any_in(record_.scores, is_lost) ||
        !std::includes(job_.sources.begin(), job_.sources.end(), record_.sources.begin(),
                       record_.sources.end())) {
      job_.store.keep_earlier_results();
      record_.scores.clear();
    }
    record_.sources = job_.sources;
    record_.assign_pages(job_.roster.students);
    job_.store.keep_record(kRecordKey, format_class_record(record_));
  }

  using Step = Outcome (SubmissionGrader::*)(const ProgramFile&);

  /// Writes each of these students' pages, and then the class's files.
  void go_through(const std::vector<std::size_t>& students, Step step, Phrase state) {
    std::size_t done = 0;
    job_.on_progress(say(state, done, students.size()));
    in_parallel(students.size(), job_.threads, [&](std::size_t turn) {
      grade_student(students[turn], step);
      const std::lock_guard lock(mutex_);
      job_.on_progress(say(state, ++done, students.size()));
    });
    job_.store.write("scores.csv", scores_csv(results_, job_.language));
    job_.store.write("index.html", class_page(results_, job_.language));
  }

  void choose(std::size_t index) {
    choices_[index] =
        choose_programs(job_.roster.students[index], ids_, job_.roster.takes_functions,
                        [this](std::size_t problem, const ProgramFile& program) {
                          return graders_[problem].part_of_samples_passed(program);
                        });
  }

  /// First, so that a late student with an old mistake gets the old counterexample.
  void survey() {
    int with_preamble = 0;
    for (const Choices& choices : choices_) {
      for (std::size_t problem = 0; problem < ids_.size(); ++problem) {
        const std::optional<ProgramFile>& program = choices.by_problem[problem].program;
        if (program && !graders_[problem].has_record(*program) &&
            languages_of(*program).front()->preamble(program->source.value_or("")))
          ++with_preamble;
      }
    }
    // Precompiling takes as long as five compilations, and every job waits for it.
    if (with_preamble < 5 * job_.threads) return;
    precompile_usual_preamble(job_.outside, job_.tasks.front().options.build, [&] {
      job_.on_progress(say({"preparing <bits/stdc++.h>", "προετοιμασία του <bits/stdc++.h>"}));
    });
  }

  /// A runtime starts anew for each test. Left for last, such a program would keep one core busy
  /// while the others idle.
  std::vector<std::size_t> slow_starters_first() const {
    std::vector<std::size_t> order(choices_.size());
    std::iota(order.begin(), order.end(), 0);
    std::stable_partition(order.begin(), order.end(), [this](std::size_t index) {
      return any_in(choices_[index].by_problem, [](const Choice& choice) {
        return choice.program && !languages_of(*choice.program).front()->is_native();
      });
    });
    return order;
  }

  Outcome outcome_of(const Choice& choice, std::size_t problem, Step step) {
    Outcome outcome = choice.program ? (graders_[problem].*step)(*choice.program) : Outcome();
    if (!choice.program) {
      outcome.not_judged = choice.why_none;
      outcome.is_unsettled = choice.is_in_doubt;
    } else if (choice.has_lost_names &&
               contains_any(
                   outcome.report.in(Language::english),
                   {"ModuleNotFoundError", "No such file or directory", "Can't find unit"})) {
      outcome = Outcome();
      outcome.not_judged = say({"{0} needs a file whose name the download has lost: rename the "
                                "files, or add the platform's index.html",
                                "το {0} χρειάζεται αρχείο που έχασε το όνομά του στη λήψη: "
                                "μετονόμασε τα αρχεία ή πρόσθεσε το index.html της πλατφόρμας"},
                               choice.file);
      outcome.is_unsettled = true;
    }
    outcome.file = choice.file;
    if (choice.program) outcome.source_hash = hash_of_texts(*choice.program);
    return outcome;
  }

  void grade_student(std::size_t index, Step step) {
    const Student& student = job_.roster.students[index];
    const Choices& choices = choices_[index];
    StudentResult& row = results_.rows[index];
    row.student = &student;
    row.unused_files = choices.unused_files;
    row.outcomes.resize(ids_.size());
    std::vector<std::string> sources;
    for (std::size_t problem = 0; problem < ids_.size(); ++problem) {
      const Choice& choice = choices.by_problem[problem];
      Outcome& outcome = row.outcomes[problem];
      if (step == &SubmissionGrader::score || outcome.awaits_findings)
        outcome = outcome_of(choice, problem, step);
      sources.push_back(choice.program ? decoded(choice.program->source.value_or("")) : "");
      if (const Outcome::Note* const cause = outcome.cause()) {
        outcome.faulty_line =
            abridged(trimmed(line_of(sources.back(), cause->line.value_or(0))), 200);
      }
      const std::lock_guard lock(mutex_);
      if (!outcome.not_judged) scores_.emplace(student.id, ids_[problem]);
      if (outcome.not_judged && record_.scores.contains({student.id, ids_[problem]}))
        job_.store.keep_earlier_results();
    }
    job_.store.write(student.page, student_page(results_.problems, row, sources, job_.language));
  }

  const ClassJob& job_;
  const ParallelRunner runner_{job_.sandbox};
  std::deque<SubmissionGrader> graders_;  // one for each problem
  std::vector<std::string> ids_;
  ClassRecord record_;
  std::vector<Choices> choices_ = std::vector<Choices>(job_.roster.students.size());
  ClassResults results_;
  std::mutex mutex_;  // guards the rest
  decltype(ClassRecord::scores) scores_;
};

}  // namespace

ClassResults grade_class(const ClassJob& job) {
  return ClassGrader(job).grade();
}

}  // namespace plegma
