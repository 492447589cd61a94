#include "classroom/class_grading.hpp"
#include "classroom/class_summary.hpp"
#include "classroom/grade_folder.hpp"
#include "classroom/handed_in_files.hpp"
#include "cli/run_options.hpp"
#include "cli/sandbox.hpp"
#include "cli/set_aside.hpp"
#include "cli/suite.hpp"
#include "languages/program_file.hpp"
#include "platform/cache.hpp"
#include "platform/helper_thread.hpp"
#include "platform/local_runner.hpp"
#include "platform/saving.hpp"
#include "util/lookup.hpp"
#include "util/strings.hpp"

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
      if (problem.layout() != nullptr) paths.emplace_back(name);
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
  const bool takes_functions = any_in(assignment.named, [](const NamedProblem& each) {
    return !each.get().description().graders.empty();
  });
  Roster roster = roster_of(files.top(), assignment.ids, takes_functions);
  if (roster.students.empty()) {
    throw Error(say({"{0} holds no submissions", "το {0} δεν περιέχει υποβολές"},
                    printable(submissions.text())));
  }
  const Cache cache;
  std::vector<const Problem*> problems;
  for (const NamedProblem& named : assignment.named) problems.push_back(&named.get());
  std::vector<ClassTask> tasks;
  for (const Suite& suite : assignment.suites) {
    const Description& about = suite.problem().description();
    tasks.push_back({suite.problem(),
                     evaluation_options(line, about, style_among(line, about, problems), cache)});
  }
  std::set<std::string> sources;
  for (const Path& path : secrets) sources.insert(printable(resolved(path).text()));
  secrets.push_back(out);
  const std::unique_ptr<Runner> sandbox =
      runner_for_students(outside, secrets, line.has(kNoSandbox));
  for (NamedProblem& each : assignment.named) each.confine_checker(*sandbox);

  GradeFolder folder = open_results(out, line.has(kForce));
  const ClassResults results = grade_class(
      {.roster = roster,
       .sources = sources,
       .tasks = tasks,
       .outside = outside,
       .sandbox = *sandbox,
       .is_sandboxed = !line.has(kNoSandbox),
       .store = folder,
       .language = console.language(),
       .threads = jobs,
       .on_progress = [&](const Text& state) { console.progress_now(state); },
       .on_scores =
           [&] {
             console.note(say(
                 {"The scores are in {0}. Now looking for each program's faults.",
                  "Οι βαθμοί είναι στο {0}. Ακολουθεί η αναζήτηση των λαθών κάθε προγράμματος."},
                 printable((out / "scores.csv").text())));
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
    console.write(class_summary(results, console.style()));
  }
  for (const Text& note : notes_on_class(roster, results)) console.note(note);
  console.note(say(
      {"\nStudents: {0}. Programs judged now: {1}. Open {2} in a browser, or {3} in a spreadsheet.",
       "\nΜαθητές: {0}. Προγράμματα που κρίθηκαν τώρα: {1}. Άνοιξε το {2} σε έναν περιηγητή ή το "
       "{3} σε υπολογιστικό φύλλο."},
      results.rows.size(), results.programs_judged, printable((out / "index.html").text()),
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
