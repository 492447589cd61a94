#include <fmt/format.h>
#include <fmt/ranges.h>

#include "classroom/class_grading.hpp"
#include "classroom/grade_folder.hpp"
#include "classroom/handed_in_files.hpp"
#include "classroom/mistakes.hpp"
#include "classroom/test_failures.hpp"
#include "cli/run_options.hpp"
#include "cli/sandbox.hpp"
#include "cli/set_aside.hpp"
#include "cli/suite.hpp"
#include "formats/names.hpp"
#include "jury/digest.hpp"
#include "jury/folder_problem.hpp"
#include "languages/program_file.hpp"
#include "platform/cache.hpp"
#include "platform/helper_thread.hpp"
#include "platform/local_runner.hpp"
#include "platform/machine.hpp"
#include "platform/parallel_runner.hpp"
#include "platform/saving.hpp"
#include "util/lookup.hpp"
#include "util/quantities.hpp"
#include "util/strings.hpp"
#include "util/wrapping.hpp"

namespace plegma::cli {
namespace {

constexpr Operand kSubmissions{"SUBMISSIONS"};
constexpr Option kResults{
    "out", "FOLDER", {"where the results go", "πού γράφονται τα αποτελέσματα"}};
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
      NamedProblem& problem = named.emplace_back(name, console, time_limit_for(line), line);
      apply_comparison(line, problem);
      const std::string& id = problem.get().description().id;
      require_part(problem.get(), Part::tests);
      if (const std::optional<Text> reason = why_no_score(problem.get())) throw Error(*reason);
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
              printable((Path(*tests) / ids.front()).text())));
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
            printable(out.text()), printable(path.text())));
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

void require_known_standard(const CommandLine& line) {
  const std::optional<std::string> name = line.text(kStandard);
  if (!name || has_standard(all_languages(), *name)) return;
  throw Error(say({"--std takes a name such as c++17 for C++, or c11 for C, and not {0}",
                   "το --std δέχεται όνομα όπως c++17 για C++ ή c11 για C, και όχι {0}"},
                  quote(*name)));
}

bool needs_attention(const Outcome& outcome) {
  return outcome.not_judged || !outcome.checker_crashes.empty();
}

/// Its files, where there was a choice; and then, for each problem, what has kept it from being
/// judged in full. With one problem there is room for any remark.
Text remark_on(const StudentResult& row, const ClassResults& results) {
  std::vector<std::string> files;
  Text remark;
  for (std::size_t problem = 0; problem < row.outcomes.size(); ++problem) {
    const Outcome& outcome = row.outcomes[problem];
    if (!outcome.file.empty() && row.student->files.size() > 1) files.push_back(outcome.file);
    if (row.outcomes.size() > 1 && !outcome.compile_error && !needs_attention(outcome)) continue;
    const Text own =
        row.outcomes.size() > 1 && outcome.compile_error
            ? in_symbols("{0}: {1}", results.problems[problem]->description().id, outcome.remark())
            : outcome.remark();
    const bool is_repeat = remark.in(Language::english).ends_with(own.in(Language::english));
    if (!is_repeat) remark = remark.empty() ? own : in_symbols("{0}; {1}", remark, own);
  }
  return files.empty() ? remark
                       : in_symbols("[{0}] {1}", fmt::to_string(fmt::join(files, ", ")), remark);
}

void note_unused_files(const Roster& roster, const ClassResults& results, Console& console) {
  constexpr std::size_t kMostNamed = 12;
  if (!roster.strays.empty()) {
    console.note(say({"Not taken for a student's work: {0}", "Δεν θεωρήθηκαν δουλειά μαθητή: {0}"},
                     list_of_names(roster.strays, 100)));
  }
  std::vector<std::string> unused;
  for (const StudentResult& row : results.rows) {
    if (row.is_unsettled()) continue;  // its row has said why
    for (const std::string& file : row.unused_files)
      unused.push_back(row.student->name + "/" + file);
  }
  if (unused.empty()) return;
  console.note(say({"Other files, which were not judged (the sheet lists them): {0}",
                    "Άλλα αρχεία, που δεν κρίθηκαν (φαίνονται στο φύλλο): {0}"},
                   list_of_names(unused, kMostNamed)));
}

void show_class(const ClassResults& results, Console& console) {
  constexpr std::size_t kMostRows = 30;
  constexpr std::size_t kMostMistakes = 3;
  const TerminalStyle style = console.style();
  for (const StudentResult& row : results.rows) {
    const bool is_urgent = any_in(row.outcomes, needs_attention);
    if (results.rows.size() > kMostRows && !is_urgent) continue;
    const std::string line = fmt::format(
        "{} {:>6}  {}", padded(abridged(row.student->name, 23), 26),
        row.score_text().in(style.language), remark_on(row, results).in(style.language));
    console.write(
        abridged(trimmed(line), is_urgent ? 400 : std::max<std::size_t>(style.width, 60) - 3) +
        "\n");
  }
  for (std::size_t problem = 0; problem < results.problems.size(); ++problem) {
    if (const std::optional<Text> doubt = doubt_about_tests(results, problem))
      console.write("\n" + wrapped(doubt->in(style.language), style.width));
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
  const Path out = line.required(kResults);
  const Path submissions = line.required(kSubmissions);
  const auto jobs = static_cast<int>(line.whole_number(kJobs, {1, 256}).value_or(usable_cores()));
  require_known_standard(line);
  const LocalRunner outside;
  Assignment assignment(line, console);
  std::vector<Path> secrets = assignment.paths;
  secrets.push_back(submissions);
  require_apart(out, secrets);

  const HandedInFiles files(submissions);
  Roster roster = roster_of(files.top(), assignment.ids);
  if (roster.students.empty()) {
    throw Error(say({"{0} holds no submissions", "το {0} δεν περιέχει υποβολές"},
                    printable(submissions.text())));
  }
  const Cache cache;
  std::vector<const Problem*> problems;
  for (const NamedProblem& named : assignment.named) problems.push_back(&named.get());
  std::vector<EvaluationOptions> options;
  for (const Problem* problem : problems) {
    const Description& about = problem->description();
    options.push_back(evaluation_options(line, about, style_among(line, about, problems), cache));
  }
  std::set<std::string> sources;
  for (const Path& path : secrets) sources.insert(printable(resolved(path).text()));
  secrets.push_back(out);
  const std::unique_ptr<Runner> sandbox =
      runner_for_students(outside, secrets, line.has(kNoSandbox));
  const ParallelRunner runner(*sandbox);
  for (NamedProblem& each : assignment.named) {
    each.confine_checker(*sandbox);
    if (each.folder() != nullptr) each.folder()->proven_checker();
  }

  GradeFolder folder = open_results(out, line.has(kForce));
  std::list<SubmissionGrader> graders;
  console.progress_now(say({"making the tests", "δημιουργία των αρχείων ελέγχου"}));
  auto named = assignment.named.begin();
  for (const Suite& suite : assignment.suites) {
    const FolderProblem* const own = named++->folder();
    if (jobs > 1 && roster.students.size() > 1) options[graders.size()].shared_runner = &runner;
    graders.emplace_back(
        suite.problem(), options[graders.size()],
        fmt::format("{} {} {}", machine_fingerprint(), line.has(kNoSandbox),
                    own != nullptr ? digest_of_jury_programs(own->layout(), outside) : ""),
        runner, folder);
  }
  BuildOptions precompiling = options.front().build;
  precompiling.on_filling_cache = [&] {
    console.progress_now(say({"preparing <bits/stdc++.h>", "προετοιμασία του <bits/stdc++.h>"}));
  };
  int with_preamble = 0;
  const ClassResults results =
      grade_class({.roster = roster,
                   .sources = sources,
                   .graders = graders,
                   .store = folder,
                   .language = console.language(),
                   .threads = jobs,
                   .on_new_program =
                       [&](const ProgramFile& file) {
                         // Precompiling takes as long as five compilations, and every job waits for
                         // it.
                         const int programs_to_break_even = 5 * jobs;
                         if (languages_of(file).front()->preamble(file.source.value_or("")) &&
                             ++with_preamble == programs_to_break_even)
                           precompile_usual_preamble(outside, precompiling);
                       },
                   .on_progress =
                       [&](std::size_t done) {
                         console.progress_now(say({"students graded: {0} of {1}",
                                                   "μαθητές που βαθμολογήθηκαν: {0} από {1}"},
                                                  done, roster.students.size()));
                       }});
  note_edits(out, folder.finish(), console);
  if (const std::optional<Path>& earlier = folder.earlier_results()) {
    console.note(say({"The folder held results that this run replaces, so they are kept in {0}.",
                      "Ο φάκελος είχε αποτελέσματα που αντικαθιστά αυτή η βαθμολόγηση, οπότε "
                      "φυλάχτηκαν στο {0}."},
                     printable(earlier->text())));
  }

  if (line.has(kJson)) {
    write_class_json(results, console.language(), console);
  } else {
    show_class(results, console);
  }
  note_unused_files(roster, results, console);
  for (std::size_t problem = 0; problem < results.problems.size(); ++problem) {
    for (const Text& assumption : results.assumptions(problem)) console.note(assumption);
  }
  int judged = 0;
  for (const SubmissionGrader& grader : graders) {
    judged += grader.programs_judged();
    for (const Text& remark : grader.remarks()) console.note(remark);
  }
  console.note(say(
      {"\nStudents: {0}. Programs judged now: {1}. Open {2} in a browser, or {3} in a spreadsheet.",
       "\nΜαθητές: {0}. Προγράμματα που κρίθηκαν τώρα: {1}. Άνοιξε το {2} σε έναν περιηγητή ή το "
       "{3} σε υπολογιστικό φύλλο."},
      results.rows.size(), judged, printable((out / "index.html").text()),
      printable((out / "scores.csv").text())));
  if (!any_in(results.rows, std::mem_fn(&StudentResult::is_unsettled))) return Exit::done;
  console.note(
      say({"Some work could not be judged, and has no score yet. Fix what those rows say, and run "
           "this again.",
           "Κάποιες εργασίες δεν κρίθηκαν και δεν έχουν ακόμη βαθμό. Διόρθωσε ό,τι λένε οι γραμμές "
           "τους και ξανατρέξε την εντολή."}));
  return Exit::gave_up;
}

constexpr std::array kGradeOperands{kProblems, kSubmissions};
constexpr std::array kGradeOptions{kResults,   kTests,        kJobs,        kNoSandbox, kStyle,
                                   kTimeLimit, kMemoryLimit,  kIo,          kStandard,  kPython,
                                   kCompare,   kCompileLimit, kNoDiagnosis, kForce,     kJson};

}  // namespace

extern constexpr Command kGrade{
    "grade",
    kGradeOperands,
    {"Grade a whole class, in a sandbox.", "Βαθμολογεί μια ολόκληρη τάξη, σε απομόνωση (sandbox)."},
    {"SUBMISSIONS is a folder or an archive with a file or a folder for each student, such as Open "
     "eClass, Moodle, Teams and Canvas give. With several problems, a file's name says which it is "
     "for, or else the samples do. It writes scores.csv, a page for each student, and index.html "
     "with the common mistakes. Run again, it judges only what is new or changed.",
     "Το SUBMISSIONS είναι φάκελος ή συμπιεσμένο αρχείο με ένα αρχείο ή έναν φάκελο για κάθε "
     "μαθητή, όπως το δίνουν τα Open eClass, Moodle, Teams και Canvas. Με πολλά προβλήματα, το "
     "όνομα του αρχείου δείχνει για ποιο είναι, αλλιώς το δείχνουν τα παραδείγματα. Γράφει το "
     "scores.csv, μια σελίδα για κάθε μαθητή και το index.html με τα συχνά λάθη. Αν ξανατρέξει, "
     "κρίνει μόνο ό,τι είναι νέο ή άλλαξε."},
    kGradeOptions,
    "plegma grade bingo class.zip --out results",
    grade};

}  // namespace plegma::cli
