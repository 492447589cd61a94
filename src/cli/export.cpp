#include "cli/command.hpp"
#include "tools/destination.hpp"
#include "tools/export/bundle.hpp"
#include "tools/export/package.hpp"

namespace plegma::cli {
namespace {

constexpr Option kTo{"to", "source|tests|dmoj|kattis", {"what to make", "τι θα παραχθεί"}};
constexpr Option kOut{
    "out",
    "PATH",
    {"the file, or the package's folder itself", "το αρχείο, ή ο ίδιος ο φάκελος του πακέτου"}};

struct Target {
  std::string_view name;
  void (*lay_out)(Package& package);  // null for the one that is a single file
};
constexpr std::array<Target, 4> kTargets{{{"source", nullptr},
                                          {"tests", lay_out_tests},
                                          {"dmoj", lay_out_dmoj},
                                          {"kattis", lay_out_kattis}}};

Exit export_problem(const Call& call, Console& console) {
  const Problem& problem = call.problem();
  const std::string_view style = call.style();
  const Target target =
      choose_from(kTargets, &Target::name, {"a target", "προορισμός"}, call.required(kTo));
  const Path path = call.required(kOut);
  const bool force = call.has(kForce);
  if (target.lay_out == nullptr) {
    save_file(path, bundle_solution(problem, style), force);
  } else {
    save_folder(path, force, is_export, [&](const Path& folder) {
      Package package(problem, style, folder, [&](std::size_t done, std::size_t tests) {
        console.progress(
            say({"exporting test {0} of {1}", "εξαγωγή του αρχείου ελέγχου {0} από {1}"}, done + 1,
                tests));
      });
      target.lay_out(package);
      package.finish(path);
    });
  }
  console.note(say({"Exported to {0}.", "Η εξαγωγή έγινε στο {0}."}, printable(path.native())));
  return Exit::done;
}

constexpr std::array kOptions{kTo, kOut, kStyle, kForce};

}  // namespace

extern constexpr Command kExport{
    "export",
    "PROBLEM",
    {"Make a solution or a package for a real judge.",
     "Παράγει μια λύση ή ένα πακέτο για πραγματικό κριτή."},
    {"`source` is the solver as one C++17 file; `tests` is the suite with a checker, for `oj "
     "test`; "
     "`dmoj` and `kattis` are packages for those judges, whose folder names should be lower-case "
     "letters and digits. --force replaces a folder only if it is an earlier export, and keeps any "
     "files that you added to it.",
     "Το `source` είναι ο λύτης σε ένα αρχείο C++17· το `tests` είναι τα αρχεία ελέγχου με έναν "
     "ελεγκτή, "
     "για το `oj test`· τα `dmoj` και `kattis` είναι πακέτα για αυτούς τους κριτές, και το όνομα "
     "του "
     "φακέλου τους πρέπει να έχει μόνο πεζά λατινικά γράμματα και ψηφία. Το --force αντικαθιστά "
     "έναν "
     "φάκελο μόνο αν είναι προηγούμενη εξαγωγή, και κρατά όσα αρχεία προσθέσατε."},
    kOptions,
    "plegma export cars --to dmoj --out problems/cars",
    export_problem};

}  // namespace plegma::cli
