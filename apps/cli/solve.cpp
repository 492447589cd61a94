#include "cli/named_problem.hpp"
#include "platform/background_sink.hpp"

namespace plegma::cli {
namespace {

Exit solve(const CommandLine& line, Console& console) {
  const NamedProblem named(line, console);
  const Problem& problem = named.get();
  const std::string_view style = style_of(line, problem.description());
  Budget budget = budget_of(line, console);
  UserFile input(console, line.text(kOptionalInput).value_or("-"));
  BackgroundSink output(console);
  const NoAnswer reason = problem.solve(input.source(), output, style, budget);
  output.finish();
  if (reason) console.note(*reason);
  return reason ? Exit::no : Exit::done;
}

constexpr std::array kSolveOperands{kProblem, kOptionalInput};
constexpr std::array kSolveOptions{kStyle, kTimeBudget};

}  // namespace

extern constexpr Command kSolve{
    "solve",
    kSolveOperands,
    {"Print the exact answer to an input.", "Τυπώνει την ακριβή απάντηση για μια είσοδο."},
    {"Without INPUT, or with -, it reads standard input. An input that has no answer gets exit "
     "status 1 and the reason.",
     "Χωρίς INPUT, ή με -, διαβάζει την τυπική είσοδο. Αν η είσοδος δεν έχει απάντηση, εξηγεί τον "
     "λόγο και τερματίζει με κωδικό 1."},
    kSolveOptions,
    "plegma solve cars lot.in --style compact",
    solve};

}  // namespace plegma::cli
