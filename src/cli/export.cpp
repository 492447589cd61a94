#include "cli/common_options.hpp"
#include "export/bundle.hpp"
#include "export/package.hpp"
#include "os/export_folder.hpp"
#include "os/saving.hpp"
#include "text/unicode.hpp"

namespace plegma::cli {
namespace {

constexpr Option kTo{"to", "source|tests|dmoj|kattis", {"what to make", "τι θα παραχθεί"}};
constexpr Option kOut{
    "out",
    "PATH",
    {"the file, or the package's folder itself", "το αρχείο, ή ο ίδιος ο φάκελος του πακέτου"}};

struct Target {
  std::string_view name;
  void (*fill)(Package& package);  // null for the one that is a single file
};
constexpr std::array<Target, 4> kTargets{{{"source", nullptr},
                                          {"tests", fill_for_oj},
                                          {"dmoj", fill_for_dmoj},
                                          {"kattis", fill_for_kattis}}};

Exit export_problem(const CommandLine& line, Console& console) {
  const Problem& problem = problem_of(line);
  const std::string_view style = style_of(line);
  const Target target = choose_from(
      line.required(kTo), kTargets,
      {"expected a target ({0}), found {1}", "αναμενόταν προορισμός ({0}), αλλά βρέθηκε {1}"},
      &Target::name);
  const Path path = line.required(kOut);
  const bool force = line.has(kForce);
  if (target.fill == nullptr) {
    save_file(path, bundle_solution(problem, style), force);
  } else {
    save_export(path, force, [&](FileTree& tree) {
      Package package(problem, style, tree, [&](std::size_t done, std::size_t tests) {
        console.progress(
            say({"exporting test {0} of {1}", "εξαγωγή του αρχείου ελέγχου {0} από {1}"}, done + 1,
                tests));
      });
      target.fill(package);
      package.finish();
    });
  }
  console.note(say({"Exported to {0}.", "Η εξαγωγή έγινε στο {0}."}, printable(path.native())));
  return Exit::done;
}

constexpr std::array kOperands{kProblem};
constexpr std::array kOptions{kTo, kOut, kStyle, kForce};

}  // namespace

extern constexpr Command kExport{
    "export",
    kOperands,
    {"Make a solution or a package for a real judge.",
     "Παράγει μια λύση ή ένα πακέτο για πραγματικό κριτή."},
    {"`source` is the solver as one C++17 file; `tests` is the suite with a checker, for `oj "
     "test`; "
     "`dmoj` and `kattis` are packages for those judges, whose folder names should be lower-case "
     "letters and digits. --force replaces a folder only if it is an earlier export, and keeps any "
     "files that you added to it.",
     "Το `source` είναι ο λύτης σε ένα αρχείο C++17· το `tests` είναι τα αρχεία ελέγχου με έναν "
     "ελεγκτή, για το `oj test`· τα `dmoj` και `kattis` είναι πακέτα για αυτούς τους κριτές, και "
     "το όνομα του φακέλου τους πρέπει να έχει μόνο πεζά λατινικά γράμματα και ψηφία. Το --force "
     "αντικαθιστά έναν φάκελο μόνο αν είναι προηγούμενη εξαγωγή, και κρατά όσα αρχεία πρόσθεσες."},
    kOptions,
    "plegma export cars --to dmoj --out problems/cars",
    export_problem};

}  // namespace plegma::cli
