#include "cli/named_problem.hpp"

namespace plegma::cli {
namespace {

constexpr Operand kInput{"INPUT"};
constexpr Operand kOutput{"OUTPUT"};
constexpr Operand kAnswer{"ANSWER", Operand::Count::optional};

Exit check(const CommandLine& line, Console& console) {
  const NamedProblem named(line, console);
  const Problem& problem = named.get();
  Budget budget = budget_of(line, console);
  const std::optional<std::string> answer_path = line.text(kAnswer);
  require_one_standard_input({line.text(kInput), line.text(kOutput), answer_path});
  UserFile input(console, line.required(kInput));
  UserFile output(console, line.required(kOutput));
  std::optional<UserFile> answer;
  if (answer_path) answer.emplace(console, *answer_path);

  const Checker checker = problem.checker(input.source(), budget);
  if (answer) require_right_answer(checker, answer->source());
  const std::optional<Text> reason = checker(output.source());
  console.print(verdict_of(reason));
  return reason ? Exit::no : Exit::done;
}

constexpr std::array kCheckOperands{kProblem, kInput, kOutput, kAnswer};
constexpr std::array kCheckOptions{kTimeBudget};

}  // namespace

extern constexpr Command kCheck{
    "check",
    kCheckOperands,
    {"Judge an output, and say why it is wrong.", "Κρίνει μια έξοδο και εξηγεί γιατί είναι λάθος."},
    {"It works out the right answer itself. If ANSWER is given and is wrong, that is the jury's "
     "failure, with exit status 3. One of the files may be - for standard input.",
     "Υπολογίζει μόνο του τη σωστή απάντηση. Αν δοθεί ANSWER και είναι λάθος, πρόκειται για σφάλμα "
     "της επιτροπής, με κωδικό εξόδου 3. Ένα από τα αρχεία μπορεί να είναι - για την τυπική "
     "είσοδο."},
    kCheckOptions,
    "./mine < lot.in | plegma check cars lot.in -",
    check};

}  // namespace plegma::cli
