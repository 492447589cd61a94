#include "render/statement.hpp"

#include "cli/common_options.hpp"

namespace plegma::cli {
namespace {

Exit statement(const CommandLine& line, Console& console) {
  console.write(statement_of(problem_of(line), style_of(line), console.language(), Markup::plain));
  return Exit::done;
}

constexpr std::array kOperands{kProblem};
constexpr std::array kOptions{kStyle};

}  // namespace

extern constexpr Command kStatement{
    "statement",
    kOperands,
    {"Print a problem's statement.", "Τυπώνει την εκφώνηση ενός προβλήματος."},
    {"It has the rules, the formats, the limits, the subtasks and worked samples.",
     "Περιέχει τους κανόνες, τις μορφές εισόδου και εξόδου, τα όρια, τα υποπροβλήματα και λυμένα "
     "παραδείγματα."},
    kOptions,
    "plegma statement skakac --lang el",
    statement};

}  // namespace plegma::cli
