#include "cli/command.hpp"

namespace plegma::cli {
namespace {

Exit check(const Call& call, Console& console) {
  const Problem& problem = call.problem();
  Budget budget = budget_of(call, console);
  const std::optional<std::string> answer_path = call.operand(3);
  require_one_standard_input({call.operand(1), call.operand(2), answer_path});
  UserFile input(console, call.operand(1).value());
  FileSource output(call.operand(2).value());
  std::optional<FileSource> answer;
  if (answer_path) answer.emplace(*answer_path);

  const Verdict verdict = judge_output(problem.make_checker(input.source(), budget), output,
                                       answer ? &*answer : nullptr);
  if (verdict.kind == Verdict::Kind::jury_failure) {
    console.note("plegma: " + verdict.message);
    return Exit::gave_up;
  }
  console.print(verdict.message);
  return verdict.kind == Verdict::Kind::accepted ? Exit::done : Exit::no;
}

constexpr std::array kOptions{kTimeBudget};

}  // namespace

extern constexpr Command kCheck{
    "check",
    "PROBLEM INPUT OUTPUT [ANSWER]",
    {"Judge an output, and say why it is wrong.", "Κρίνει μια έξοδο και εξηγεί γιατί είναι λάθος."},
    {"It works out the right answer itself. If ANSWER is given and is wrong, that is the jury's "
     "failure, with exit status 3. One of the files may be - for standard input.",
     "Υπολογίζει μόνο του τη σωστή απάντηση. Αν δοθεί ANSWER και είναι λάθος, πρόκειται για σφάλμα "
     "της επιτροπής, με κωδικό εξόδου 3. Ένα από τα αρχεία μπορεί να είναι - για την τυπική "
     "είσοδο."},
    kOptions,
    "./mine < lot.in | plegma check cars lot.in -",
    check};

}  // namespace plegma::cli
