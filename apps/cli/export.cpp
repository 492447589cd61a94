#include "cli/set_aside.hpp"
#include "cli/suite.hpp"
#include "export/export_folder.hpp"
#include "export/export_zip.hpp"
#include "export/package.hpp"
#include "formats/layout.hpp"
#include "platform/cache.hpp"
#include "platform/local_runner.hpp"
#include "platform/saving.hpp"
#include "util/unicode.hpp"
#include "verification/verification.hpp"

namespace plegma::cli {
namespace {

constexpr Option kTo{
    "to", "source|tests|dmoj|kattis|domjudge|cms", {"what to make", "τι θα παραχθεί"}};
constexpr Option kOut{
    "out",
    "PATH",
    {"the file, or the package's folder itself", "το αρχείο, ή ο ίδιος ο φάκελος του πακέτου"}};

struct Target {
  enum class Shape { source_file, folder, zip };

  std::string_view name;
  Shape shape;
  void (*fill)(Package& package);
};
constexpr std::array<Target, 6> kTargets{
    {{"source", Target::Shape::source_file, nullptr},
     {"tests", Target::Shape::folder, fill_for_oj},
     {"dmoj", Target::Shape::folder, fill_for_dmoj},
     {"kattis", Target::Shape::folder,
      [](Package& package) { fill_for_kattis(package, LocalRunner()); }},
     {"domjudge", Target::Shape::zip, fill_for_domjudge},
     {"cms", Target::Shape::folder,
      [](Package& package) { fill_for_cms(package, LocalRunner()); }}}};

void note_if_no_dmoj_code(const Path& folder, const Problem& problem, Console& console) {
  const std::string name = resolved(folder).filename();
  if (dmoj_code(name) == name) return;
  console.note(say({"DMOJ takes the folder's name as the problem's code, and {0} cannot be one. "
                    "Rename it, say to {1}.",
                    "Το DMOJ παίρνει το όνομα του φακέλου ως κωδικό του προβλήματος, και το {0} "
                    "δεν γίνεται δεκτό. Μετονόμασέ τον, για παράδειγμα σε {1}."},
                   quote(name), dmoj_code(problem.description().id)));
}

/// An export there would be taken for more tests, or would replace what it is made from.
void require_outside_problem(const Path& path, const Path& problem, Target::Shape shape) {
  const Path out = resolved(path);
  const Path own = resolved(problem);
  if (shape == Target::Shape::folder ? !is_within(out, own) && !is_within(own, out) : out != own)
    return;
  throw Error(say({"--out {0} overlaps the problem itself; choose a path outside {1}",
                   "το --out {0} επικαλύπτει το ίδιο το πρόβλημα· διάλεξε διαδρομή έξω από το {1}"},
                  printable(path.text()), printable(problem.text())));
}

/// A Kattis package files each program by its result, and a plain folder may say less than that.
void settle_submissions(NamedProblem& named, Console& console) {
  if (named.layout() == nullptr || named.layout()->format != Layout::Format::bare) return;
  const LocalRunner runner;
  const Cache cache;
  std::vector<Submission> submissions = named.layout()->submissions;
  settle_results(submissions, named.get(),
                 {"", runner, cache, 1, [&](const Text& state) { console.progress(state); }, {}});
  named.change([&](Layout& layout) { layout.submissions = submissions; });
}

std::string solution_in(const PackagePrograms& programs, const Problem& problem) {
  require_part(problem, Part::solution);
  if (std::optional<SourceFile> solution = programs.solution()) return std::move(solution->text);
  throw Error(
      say({"{0} has no solution in a single file", "το {0} δεν έχει λύση σε ένα μόνο αρχείο"},
          problem.description().id));
}

/// A judge will take whatever is exported for the problem's own rules.
void own_up_to_assumptions(const Problem& problem, Console& console) {
  const Description& about = problem.description();
  if (!about.compares_outputs) throw Error(why_no_score(problem).value_or(Text()));
  for (const Assumption& limit : assumed_limits(about)) console.note(limit.message);
  if (!about.assumed.comparison) return;
  console.note(say({"The problem states no `compare`, so the export wants each answer exactly.",
                    "Το πρόβλημα δεν ορίζει `compare`, οπότε η εξαγωγή ζητά ακριβώς την κάθε "
                    "απάντηση."}));
}

Exit export_problem(const CommandLine& line, Console& console) {
  const Target target = choose_from(
      line.required(kTo), kTargets,
      {"expected a target ({0}), found {1}", "αναμενόταν προορισμός ({0}), αλλά βρέθηκε {1}"},
      &Target::name);
  const Path path = line.required(kOut);
  const bool force = line.has(kForce);
  if (target.shape == Target::Shape::source_file && line.has(kTests)) {
    throw Error(
        say({"--to source makes no tests, so --tests does not apply",
             "το --to source δεν παράγει αρχεία ελέγχου, οπότε η επιλογή --tests δεν ισχύει"}));
  }
  const bool is_package = target.shape != Target::Shape::source_file;
  NamedProblem named(
      line, console,
      is_package ? NamedProblem::TimeLimit::needed : NamedProblem::TimeLimit::unneeded);
  if (is_package) own_up_to_assumptions(named.get(), console);
  if (named.get().description().files.has_any() && is_package && target.name != "cms") {
    console.note(
        say({"Only CMS can require files. In this export, programs use standard input and output.",
             "Μόνο το CMS μπορεί να απαιτεί αρχεία. Σε αυτή την εξαγωγή τα προγράμματα "
             "χρησιμοποιούν την τυπική είσοδο και έξοδο."}));
    named.change([](Layout& layout) { layout.description.files = {}; });
  }
  if (named.layout() != nullptr) {
    require_outside_problem(path, line.required(kProblem), target.shape);
    if (const std::optional<Text>& fault = named.layout()->fault_in_submissions)
      throw Error(*fault);
    if (const std::optional<Text>& fault = named.layout()->fault_in_subtasks; fault && is_package)
      throw Error(*fault);
  }
  if (target.name == "kattis" || target.name == "domjudge") settle_submissions(named, console);
  const std::string_view style = style_of(line, named.get().description());
  const Suite suite(named, line.text(kTests), console);
  const Problem& problem = suite.problem();
  if (is_package) require_part(problem, Part::tests);
  const std::unique_ptr<PackagePrograms> programs = programs_of(problem, style);
  std::vector<Text> notes;
  const auto fill = [&](FileTree& tree) {
    Package package(problem, *programs, style, tree, [&](std::size_t done, std::size_t tests) {
      console.progress(say({"exporting test {0} of {1}", "εξαγωγή του αρχείου ελέγχου {0} από {1}"},
                           done + 1, tests));
    });
    target.fill(package);
    if (target.shape == Target::Shape::folder) package.finish();
    notes = std::move(package.notes);
  };
  if (target.shape == Target::Shape::source_file) {
    save_file(path, solution_in(*programs, problem), force);
  } else if (target.shape == Target::Shape::zip) {
    save_zip(path, force, fill);
  } else {
    note_edits(path, save_export(path, force, fill), console);
    if (target.fill == fill_for_dmoj) note_if_no_dmoj_code(path, problem, console);
  }
  for (const Text& note : notes) console.note(note);
  const Path shown = path == "." ? resolved(path) : path;  // a full stop follows
  console.note(say({"Exported to {0}.", "Η εξαγωγή έγινε στο {0}."}, printable(shown.text())));
  return Exit::done;
}

constexpr std::array kExportOperands{kProblem};
constexpr std::array kExportOptions{kTo, kOut, kTests, kStyle, kForce};

}  // namespace

extern constexpr Command kExport{
    "export",
    kExportOperands,
    {"Make a solution or a package for a real judge.",
     "Παράγει μια λύση ή ένα πακέτο για πραγματικό κριτή."},
    {"`source` is the solver as one C++17 file; `tests` is the suite with a checker, for `oj "
     "test`; `dmoj` and `kattis` are packages for those judges, whose folder names should be "
     "lower-case letters and digits; `domjudge` is a zip to import there; `cms` is a task for "
     "cmsImportTask, and needs chromium for its PDF. --force replaces a "
     "folder only if it is an earlier export, and keeps the files that you added or edited.",
     "Το `source` είναι ο λύτης σε ένα αρχείο C++17· το `tests` είναι τα αρχεία ελέγχου με έναν "
     "ελεγκτή, για το `oj test`· τα `dmoj` και `kattis` είναι πακέτα για αυτούς τους κριτές, και "
     "το όνομα του φακέλου τους πρέπει να έχει μόνο πεζά λατινικά γράμματα και ψηφία· το "
     "`domjudge` είναι ένα zip για εισαγωγή εκεί· το `cms` είναι πρόβλημα για το cmsImportTask και "
     "χρειάζεται το chromium για το PDF του. Το --force αντικαθιστά έναν φάκελο μόνο αν είναι "
     "προηγούμενη εξαγωγή, και κρατά όσα αρχεία πρόσθεσες ή άλλαξες."},
    kExportOptions,
    "plegma export cars --to dmoj --out problems/cars",
    export_problem};

}  // namespace plegma::cli
