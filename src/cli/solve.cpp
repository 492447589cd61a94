#include "cli/command.hpp"

namespace plegma::cli {
namespace {

Exit solve(const Call& call, Console& console) {
  SolveOptions options{call.style(), budget_of(call, console)};
  UserFile input(console, call.operand(1).value_or("-"));
  const NoAnswer reason = call.problem().solve(input.source(), console.results(), options);
  if (reason) console.note(*reason);
  return reason ? Exit::no : Exit::done;
}

constexpr std::array kOptions{kStyle, kTimeBudget};

}  // namespace

extern constexpr Command kSolve{
    "solve",
    "PROBLEM [INPUT]",
    {"Print the exact answer to an input.", "Τυπώνει την ακριβή απάντηση για μια είσοδο."},
    {"Without INPUT, or with -, it reads standard input. An input that has no answer gets exit "
     "status 1 and the reason.",
     "Χωρίς INPUT, ή με -, διαβάζει την τυπική είσοδο. Αν η είσοδος δεν έχει απάντηση, εξηγεί τον "
     "λόγο και τερματίζει με κωδικό 1."},
    kOptions,
    "plegma solve cars lot.in --style compact",
    solve};

}  // namespace plegma::cli
