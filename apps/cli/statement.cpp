#include "statement/statement.hpp"

#include <list>

#include "cli/named_problem.hpp"
#include "cli/page_file.hpp"
#include "statement/markup.hpp"
#include "util/lookup.hpp"

namespace plegma::cli {
namespace {

Exit statement(const CommandLine& line, Console& console) {
  std::list<NamedProblem> named;
  std::vector<const Problem*> problems;
  for (const std::string& name : problem_names(line)) {
    problems.push_back(
        &named.emplace_back(name, console, NamedProblem::TimeLimit::needed, line).get());
    require_part(*problems.back(), Part::statement);
  }
  const std::optional<std::string> page = line.text(kHandout);
  std::vector<Nodes> statements;
  Text titles;
  for (const Problem* problem : problems) {
    const Description& about = problem->description();
    for (const Assumption& limit : assumed_limits(about))
      console.note(in_symbols("{0}: {1}", about.id, limit.message));
    titles = statements.empty() ? about.title : in_symbols("{0}, {1}", titles, about.title);
    statements.push_back(statement_of(*problem, style_among(line, about, problems),
                                      console.language(), page ? Medium::page : Medium::terminal));
  }
  if (page) {
    save_page(line, console, *page, as_handout(statements, titles, console.language()), is_handout);
    return Exit::done;
  }
  for (const Nodes& each : statements) {
    console.write((&each == &statements.front() ? "" : "\n\n") +
                  as_plain_text(each, console.style()));
  }
  return Exit::done;
}

constexpr std::array kStatementOperands{kProblems};
constexpr std::array kStatementOptions{kStyle, kHandout, kForce};

}  // namespace

extern constexpr Command kStatement{
    "statement",
    kStatementOperands,
    {"Print a problem's statement.", "Τυπώνει την εκφώνηση ενός προβλήματος."},
    {"It has the rules, the formats, the limits, the subtasks and worked samples. With --html, "
     "several problems make a booklet with one to a page.",
     "Περιέχει τους κανόνες, τις μορφές εισόδου και εξόδου, τα όρια, τα υποπροβλήματα και λυμένα "
     "παραδείγματα. Με το --html, πολλά προβλήματα γίνονται φυλλάδιο με ένα σε κάθε σελίδα."},
    kStatementOptions,
    "plegma statement skakac,cars,bingo --lang el --html booklet.html",
    statement};

}  // namespace plegma::cli
