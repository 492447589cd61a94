#include "tools/views/statement.hpp"

#include "cli/command.hpp"

namespace plegma::cli {
namespace {

Exit statement(const Call& call, Console& console) {
  console.results().write(
      statement_of(call.problem(), call.style(), console.language(), Markup::plain));
  return Exit::done;
}

constexpr std::array kOptions{kStyle};

}  // namespace

extern constexpr Command kStatement{
    "statement",
    "PROBLEM",
    {"Print a problem's statement.", "Τυπώνει την εκφώνηση ενός προβλήματος."},
    {"It has the rules, the formats, the limits, the subtasks and worked samples.",
     "Περιέχει τους κανόνες, τις μορφές εισόδου και εξόδου, τα όρια, τα υποπροβλήματα και λυμένα "
     "παραδείγματα."},
    kOptions,
    "plegma statement skakac --lang el",
    statement};

}  // namespace plegma::cli
