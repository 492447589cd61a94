#include "statement/editorial.hpp"

#include "cli/named_problem.hpp"
#include "cli/page_file.hpp"
#include "statement/markup.hpp"

namespace plegma::cli {
namespace {

Exit editorial(const CommandLine& line, Console& console) {
  const NamedProblem named(line, console);
  const Problem& problem = named.get();
  const std::optional<std::string> page = line.text(kHandout);
  const Nodes text = editorial_of(problem, console.language(), page.has_value());
  if (page) {
    save_page(line, console, *page,
              as_handout({text}, editorial_title(problem), console.language()), is_handout);
  } else {
    console.write(as_plain_text(text, console.style()));
  }
  return Exit::done;
}

constexpr std::array kEditorialOperands{kProblem};
constexpr std::array kEditorialOptions{kHandout, kForce};

}  // namespace

extern constexpr Command kEditorial{
    "editorial",
    kEditorialOperands,
    {"Teach the whole solution, with its code.",
     "Εξηγεί ολόκληρη τη λύση, μαζί με τον κώδικά της."},
    {"It goes from the naive method to full marks, and gives everything away. Try `plegma hint` "
     "first.",
     "Πηγαίνει από την απλή μέθοδο ως την πλήρη βαθμολογία και τα αποκαλύπτει όλα. Δοκίμασε πρώτα "
     "το `plegma hint`."},
    kEditorialOptions,
    "plegma editorial cars --lang el --html editorial.html",
    editorial};

}  // namespace plegma::cli
