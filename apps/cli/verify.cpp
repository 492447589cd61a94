#include "cli/run_options.hpp"
#include "platform/cache.hpp"
#include "platform/helper_thread.hpp"
#include "platform/local_runner.hpp"
#include "platform/saving.hpp"
#include "verification/verification_report.hpp"

namespace plegma::cli {
namespace {

Exit verify_problem(const CommandLine& line, Console& console) {
  std::vector<ProblemCheck> checks;
  std::optional<NamedProblem> named;
  const auto show = [&](const ProblemCheck& check) {
    checks.push_back(check);
    if (line.has(kJson)) return;
    console.write(report_check(check,
                               named ? named->get().description().subtasks : std::vector<Subtask>(),
                               console.style()));
  };
  std::optional<Text> fault;
  try {
    named.emplace(line, console, NamedProblem::TimeLimit::needed);
    if (const Layout* const layout = named->layout())
      fault = layout->fault_in_subtasks ? layout->fault_in_subtasks : layout->fault_in_submissions;
  } catch (const Error& error) {
    if (!is_there(line.required(kProblem))) throw;
    fault = error.message();
  }
  if (fault) {
    show({.status = ProblemCheck::Status::failed, .summary = *fault, .code = "folder"});
  } else if (named) {
    if (!named->get().lack_of(Part::solution)) named->guess_inputs_unless_known();
    const LocalRunner runner;
    const Cache cache;
    verify(named->get(), {named->place().value_or(""), runner, cache, std::min(usable_cores(), 4),
                          [&](const Text& state) { console.progress(state); }, show});
  }
  if (line.has(kJson)) console.write(json_of_checks(checks, console.language()));
  return has_no_failure(checks) ? Exit::done : Exit::no;
}

constexpr std::array kVerifyOperands{kProblem};
constexpr std::array kVerifyOptions{kJson};

}  // namespace

extern constexpr Command kVerify{
    "verify",
    kVerifyOperands,
    {"Check a problem before you set it.", "Ελέγχει ένα πρόβλημα πριν το δώσεις."},
    {"It checks the statement, the inputs, the answers, the checker, the time limit, and what each "
     "program under submissions/ gets. "
     "It also makes small changes to the solution, to find a wrong program that passes every test. "
     "The folder's programs run with all your rights.",
     "Ελέγχει την εκφώνηση, τις εισόδους, τις απαντήσεις, τον ελεγκτή, το χρονικό όριο και τι "
     "παίρνει κάθε πρόγραμμα στο submissions/. "
     "Κάνει επίσης μικρές αλλαγές στη λύση, για να βρει ένα λάθος πρόγραμμα που περνά όλα τα "
     "αρχεία ελέγχου. Τα προγράμματα του φακέλου εκτελούνται με όλα τα δικαιώματά σου."},
    kVerifyOptions,
    "plegma verify sums",
    verify_problem};

}  // namespace plegma::cli
