#include <fmt/format.h>
#include <fmt/ranges.h>

#include "base/lookup.hpp"
#include "classroom/class_grading.hpp"
#include "classroom/mistakes.hpp"
#include "cli/run_options.hpp"
#include "cli/set_aside.hpp"
#include "cli/suite.hpp"
#include "folders/folder_problem.hpp"
#include "judge/side_by_side.hpp"
#include "os/grade_folder.hpp"
#include "os/handed_in_files.hpp"
#include "os/helper_thread.hpp"
#include "os/local_runner.hpp"
#include "os/program_file.hpp"
#include "os/saving.hpp"
#include "os/user_cache.hpp"
#include "text/quantities.hpp"
#include "text/strings.hpp"
#include "text/wrapping.hpp"

namespace plegma::cli {
namespace {

constexpr Operand kSubmissions{"SUBMISSIONS"};
constexpr Option kOut{"out", "FOLDER", {"where the results go", "πού γράφονται τα αποτελέσματα"}};
constexpr Option kJobs{"jobs",
                       "N",
                       {"how many students at a time (default: one for each core)",
                        "πόσοι μαθητές ταυτόχρονα (προεπιλογή: ένας για κάθε πυρήνα)"}};
constexpr Option kNoSandbox{
    "no-sandbox",
    "",
    {"run the programs with all your rights, without bubblewrap",
     "εκτελεί τα προγράμματα με όλα τα δικαιώματά σου, χωρίς το bubblewrap"}};

/// The problems on the command line, each with its added tests.
class Assignment {
 public:
  Assignment(const CommandLine& line, Console& console) {
    const std::vector<std::string> names = problem_names(line);
    const std::optional<std::string> tests = line.text(kTests);
    bool has_added = false;
    for (const std::string& name : names) {
      const NamedProblem& problem = named.emplace_back(name, console, time_limit_for(line));
      const std::string& id = problem.get().description().id;
      require_part(problem.get(), Part::tests);
      if (count_in(ids, id) > 0) {
        throw Error(
            say({"two of the problems are named {0}", "δύο από τα προβλήματα λέγονται {0}"}, id));
      }
      ids.push_back(id);
      if (problem.folder() != nullptr) paths.emplace_back(name);
      std::optional<std::string> own = tests;
      if (tests && names.size() > 1)
        own = is_there(Path(*tests) / id) ? std::optional(*tests + "/" + id) : std::nullopt;
      has_added = has_added || own;
      suites.emplace_back(problem, own, console);
    }
    if (tests && !has_added) {
      throw Error(
          say({"with several problems, --tests needs a folder for each, such as {0}",
               "με πολλά προβλήματα, το --tests χρειάζεται έναν φάκελο για το καθένα, όπως {0}"},
              printable((Path(*tests) / ids.front()).native())));
    }
    if (tests) paths.emplace_back(*tests);
  }

  std::list<NamedProblem> named;
  std::list<Suite> suites;
  std::vector<std::string> ids;
  std::vector<Path> paths;  // of all that they are read from
};

/// Results among the submissions would be taken for students, and among tests for tests.
void require_apart(const Path& out, const std::vector<Path>& read) {
  for (const Path& path : read) {
    if (!is_within(resolved(out), resolved(path)) &&
        !is_within(resolved(path), resolved(out) / kPagesFolder))
      continue;
    throw Error(
        say({"--out {0} overlaps {1}, which is never changed; choose a folder outside it",
             "το --out {0} επικαλύπτει το {1}, που δεν αλλάζει ποτέ· διάλεξε φάκελο έξω από αυτό"},
            printable(out.native()), printable(path.native())));
  }
}

GradeFolder open_results(const Path& out, bool may_share) {
  try {
    return {out, may_share};
  } catch (const PathTaken& taken) {
    throw Error(say(
        {"{0}; choose another folder, or add --force to put the results beside them",
         "{0}· διάλεξε άλλον φάκελο ή πρόσθεσε --force για να μπουν τα αποτελέσματα δίπλα τους"},
        taken.message()));
  }
}

/// The runner for students' code.
class StudentRunner {
 public:
  StudentRunner(const CommandLine& line, const Runner& outside, const std::vector<Path>& secrets,
                int jobs) {
    try {
      if (!line.has(kNoSandbox)) sandbox_.emplace(outside, secrets);
      local_.emplace(sandbox_ ? &*sandbox_ : nullptr);
    } catch (const NoSandbox& failure) {
      throw Error(say(
          {"there is no sandbox for the students' programs: {0}\nInstall bubblewrap 0.8 or later "
           "(sudo apt install bubblewrap), on a system that allows user namespaces. Or, if you "
           "trust every program, add --no-sandbox.",
           "δεν υπάρχει απομόνωση (sandbox) για τα προγράμματα των μαθητών: {0}\nΕγκατάστησε το "
           "bubblewrap 0.8 ή νεότερο (sudo apt install bubblewrap), σε σύστημα που επιτρέπει user "
           "namespaces. Ή, αν εμπιστεύεσαι όλα τα προγράμματα, πρόσθεσε --no-sandbox."},
          failure.message()));
    }
    runner_ = &*local_;
    if (jobs > 1) runner_ = &side_by_side_.emplace(*runner_);
  }

  const Runner& get() const { return *runner_; }

 private:
  std::optional<Bubblewrap> sandbox_;
  std::optional<LocalRunner> local_;
  std::optional<SideBySideRunner> side_by_side_;
  const Runner* runner_;
};

MarkingRules rules_for(const CommandLine& line, const NamedProblem& named, bool takes_style,
                       const Cache& cache) {
  const Description& about = named.get().description();
  const Resources resources = resources_of(line, about.resources);
  return {.resources = resources,
          .style = takes_style ? style_of(line, about) : "",
          .files = files_of(line),
          .freedom = {.files = !line.has(kIo), .style = !line.has(kStyle)},
          .build = build_options_of(line, resources.memory_mb, cache),
          .diagnoses = !line.has(kNoDiagnosis),
          .circumstances = fmt::format(
              "{} {}", line.has(kNoSandbox),
              named.folder() != nullptr ? digest_of_helpers(named.folder()->layout()) : ""),
          .advise_style = advise_style};
}

void require_known_standard(const CommandLine& line) {
  const std::optional<std::string> name = line.text(kStandard);
  if (!name) return;
  for (const SourceLanguage* language : languages_of({"any.C", ""})) {
    if (standard_named(*name, *language)) return;
  }
  throw Error(say({"--std takes a name such as c++17 for C++, or c11 for C, and not {0}",
                   "το --std δέχεται όνομα όπως c++17 για C++ ή c11 για C, και όχι {0}"},
                  quote(*name)));
}

/// From a source of our own, as no student's text may reach a compiler outside the sandbox.
void precompile_every_header(const CommandLine& line, const Runner& runner, const Cache& cache,
                             Console& console) {
  BuildOptions options = build_options_of(line, 256, cache);
  options.on_filling_cache = [&] {
    console.progress_now(say({"preparing <bits/stdc++.h>", "προετοιμασία του <bits/stdc++.h>"}));
  };
  try {
    const Program unused(runner, {"/main.cpp", "#include <bits/stdc++.h>\nint main() {}\n"},
                         options);
  } catch (const Error&) {
    return;  // each student's own compilation reports it
  }
}

void show_class(const ClassResults& results, Console& console) {
  constexpr std::size_t kMostRows = 30;
  constexpr std::size_t kMostMistakes = 3;
  const TerminalStyle style = console.style();
  for (const StudentResult& row : results.rows) {
    const Outcome* const troubled = find_by(
        row.outcomes, [](const Outcome& each) { return each.trouble.has_value(); }, true);
    if (results.rows.size() > kMostRows && troubled == nullptr) continue;
    Text remark = results.problems.size() == 1 ? row.outcomes.front().remark() : Text();
    if (troubled != nullptr) remark = troubled->remark();
    const std::string line =
        fmt::format("{} {:>6}  {}", padded(abridged(row.student->name, 23), 26),
                    points_text(row.score()).in(style.language), remark.in(style.language));
    console.write(abridged(trimmed(line),
                           troubled != nullptr ? 300 : std::max<std::size_t>(style.width, 60) - 3) +
                  "\n");
  }
  std::size_t shown = 0;
  for (const CommonMistake& mistake : common_mistakes(results)) {
    if (mistake.students.size() < 2 || ++shown > kMostMistakes) break;
    console.write((shown == 1 ? "\n" : "") + wrapped(say({"{0} students: {1}", "{0} μαθητές: {1}"},
                                                         mistake.students.size(), mistake.title)
                                                         .in(style.language),
                                                     style.width));
  }
}

Exit grade(const CommandLine& line, Console& console) {
  const Path out = line.required(kOut);
  const Path submissions = line.required(kSubmissions);
  const auto jobs = static_cast<int>(line.whole_number(kJobs, {1, 256}).value_or(usable_cores()));
  require_known_standard(line);
  const LocalRunner outside;
  const Assignment assignment(line, console);
  std::vector<Path> secrets = assignment.paths;
  secrets.push_back(submissions);
  require_apart(out, secrets);

  const HandedInFiles files(submissions);
  const Roster roster = roster_of(files.top(), assignment.ids);
  if (roster.students.empty()) {
    throw Error(say({"{0} holds no submissions", "το {0} δεν περιέχει υποβολές"},
                    printable(submissions.native())));
  }
  const UserCache cache;
  const auto has_styles = [](const NamedProblem& each) {
    return !each.get().description().styles.empty();
  };
  std::vector<MarkingRules> rules;
  for (const NamedProblem& named : assignment.named) {
    rules.push_back(
        rules_for(line, named, has_styles(named) || !any_in(assignment.named, has_styles), cache));
  }
  secrets.push_back(out);
  const StudentRunner runner(line, outside, secrets, jobs);
  if (!roster.strays.empty()) {
    console.note(say({"Not taken for a student's work: {0}", "Δεν θεωρήθηκαν δουλειά μαθητή: {0}"},
                     abridged(fmt::to_string(fmt::join(roster.strays, ", ")), 200)));
  }

  GradeFolder folder = open_results(out, line.has(kForce));
  std::list<Marker> markers;
  console.progress_now(say({"making the tests", "δημιουργία των αρχείων ελέγχου"}));
  for (const Suite& suite : assignment.suites)
    markers.emplace_back(suite.problem(), rules[markers.size()], runner.get(), folder);
  int with_every_header = 0;
  const ClassResults results =
      grade_class({.roster = roster,
                   .markers = markers,
                   .store = folder,
                   .read = read_source,
                   .language = console.language(),
                   .threads = jobs,
                   .on_new_program =
                       [&](const ProgramFile& file) {
                         constexpr int kToWinItBack = 4;
                         if (contains_any(file.source.value_or(""), {"bits/stdc++.h"}) &&
                             ++with_every_header == kToWinItBack)
                           precompile_every_header(line, outside, cache, console);
                       },
                   .on_progress =
                       [&](std::size_t done) {
                         console.progress_now(say({"students graded: {0} of {1}",
                                                   "μαθητές που βαθμολογήθηκαν: {0} από {1}"},
                                                  done, roster.students.size()));
                       }});
  note_edits(out, folder.finish(), console);

  if (line.has(kJson)) {
    write_class_json(results, console.language(), console);
  } else {
    show_class(results, console);
  }
  int judged = 0;
  for (const Marker& marker : markers) {
    judged += marker.programs_judged();
    for (const Text& remark : marker.remarks()) console.note(remark);
  }
  console.note(say(
      {"\nStudents: {0}. Programs judged now: {1}. Open {2} in a browser, or {3} in a spreadsheet.",
       "\nΜαθητές: {0}. Προγράμματα που κρίθηκαν τώρα: {1}. Άνοιξε το {2} σε έναν περιηγητή ή το "
       "{3} σε υπολογιστικό φύλλο."},
      results.rows.size(), judged, printable((out / "index.html").native()),
      printable((out / "scores.csv").native())));
  const bool is_incomplete = any_in(results.rows, [](const StudentResult& row) {
    return find_by(row.outcomes, &Outcome::is_our_trouble, true) != nullptr;
  });
  if (!is_incomplete) return Exit::done;
  console.note(
      say({"Some programs could not be judged, through no fault of their students. Mend what their "
           "rows say, and run this again.",
           "Κάποια προγράμματα δεν κρίθηκαν, χωρίς να φταίνε οι μαθητές. Διόρθωσε ό,τι λένε οι "
           "γραμμές τους και ξανατρέξε την εντολή."}));
  return Exit::gave_up;
}

constexpr std::array kOperands{kProblems, kSubmissions};
constexpr std::array kOptions{kOut,          kTests,       kJobs,  kNoSandbox, kStyle,
                              kTimeLimit,    kMemoryLimit, kIo,    kStandard,  kPython,
                              kCompileLimit, kNoDiagnosis, kForce, kJson};

}  // namespace

extern constexpr Command kGrade{
    "grade",
    kOperands,
    {"Grade a whole class, in a sandbox.", "Βαθμολογεί μια ολόκληρη τάξη, σε απομόνωση (sandbox)."},
    {"SUBMISSIONS is a folder or a zip with a file or a folder for each student, such as Moodle "
     "gives. With "
     "several problems, a file's name says which it is for. It writes scores.csv, a page for each "
     "student, and "
     "index.html with the common mistakes. Run again, it judges only what is new or changed.",
     "Το SUBMISSIONS είναι φάκελος ή zip με ένα αρχείο ή έναν φάκελο για κάθε μαθητή, όπως το "
     "δίνει το Moodle. "
     "Με πολλά προβλήματα, το όνομα του αρχείου δείχνει για ποιο είναι. Γράφει το scores.csv, μια "
     "σελίδα για κάθε "
     "μαθητή και το index.html με τα συχνά λάθη. Αν ξανατρέξει, κρίνει μόνο ό,τι είναι νέο ή "
     "άλλαξε."},
    kOptions,
    "plegma grade bingo class.zip --out results",
    grade};

}  // namespace plegma::cli
