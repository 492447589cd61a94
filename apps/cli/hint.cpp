#include "cli/named_problem.hpp"
#include "platform/terminal.hpp"
#include "statement/hints.hpp"
#include "statement/markup.hpp"
#include "util/notation.hpp"

namespace plegma::cli {
namespace {

constexpr Operand kNumber{"NUMBER", Operand::Count::optional};

std::size_t number_of(const CommandLine& line, const Description& about, std::size_t count) {
  if (count == 0) throw Error(say({"{0} has no hints", "το {0} δεν έχει υποδείξεις"}, about.id));
  const std::string given = line.text(kNumber).value_or("1");
  const std::uint64_t number = parse_digits(given).value_or(0);
  if (number >= 1 && number <= count) return number;
  throw Error(say({"expected the number of a hint, from 1 to {0}, found {1}",
                   "αναμενόταν αριθμός υπόδειξης από 1 έως {0}, αλλά βρέθηκε {1}"},
                  count, quote(given)));
}

Text what_remains(const CommandLine& line, const std::string& id, std::size_t number,
                  std::size_t count) {
  if (number == count) {
    return say({"No hints remain. For the whole solution:\n    plegma editorial {0}{1}",
                "Δεν απομένει άλλη υπόδειξη. Για ολόκληρη τη λύση:\n    plegma editorial {0}{1}"},
               id, language_flag(line));
  }
  return say(by_count(count - number,
                      {"{0} hint remains:\n    plegma hint {1} {2}{3}",
                       "Απομένει {0} υπόδειξη:\n    plegma hint {1} {2}{3}"},
                      {"{0} hints remain. The next one:\n    plegma hint {1} {2}{3}",
                       "Απομένουν {0} υποδείξεις. Η επόμενη:\n    plegma hint {1} {2}{3}"}),
             count - number, id, number + 1, language_flag(line));
}

Exit hint(const CommandLine& line, Console& console) {
  const NamedProblem named(line, console);
  const Problem& problem = named.get();
  require_part(problem, Part::hints);
  const Description& about = problem.description();
  const std::vector<Hint> hints = hints_of(problem, console.language());
  const std::size_t number = number_of(line, about, hints.size());
  const Hint& step = hints[number - 1];
  const auto heading = [&](const Text& words, int depth) {
    return with_words(Node::Kind::heading, words.in(console.language()), depth);
  };

  Nodes text{heading(hint_title(about, hints, number), 0)};
  append(text, step.question);
  if (is_input_typed() && is_capable_terminal(StandardStream::output)) {
    console.write(as_plain_text(std::exchange(text, {}), console.style()));
    console.print_apart(say(
        {"Try it on paper first. Press Enter for the answer, or Ctrl-C to stop.",
         "Δοκίμασέ το πρώτα στο χαρτί. Πάτα Enter για την απάντηση ή Ctrl-C για να σταματήσεις."}));
    std::array<char, 256> typed{};
    if (FileSource("-").read(typed.data(), typed.size()) == 0) return Exit::done;
  }
  text.push_back(heading(say(kHintAnswer), 1));
  append(text, step.answer);
  console.write(as_plain_text(text, console.style()));
  console.print_apart(what_remains(line, problem_word(line), number, hints.size()));
  return Exit::done;
}

constexpr std::array kHintOperands{kProblem, kNumber};

}  // namespace

extern constexpr Command kHint{
    "hint",
    kHintOperands,
    {"Give one hint towards more points.", "Δίνει μία υπόδειξη για περισσότερους βαθμούς."},
    {"Each is a question, whose answer a terminal shows when you press Enter. It names the subtask "
     "that it leads to. Without a "
     "NUMBER it is the first. After a partial score, `judge` names the one to start from.",
     "Καθεμία είναι μια ερώτηση, και στο τερματικό η απάντησή της εμφανίζεται όταν πατήσεις Enter. "
     "Λέει σε ποιο υποπρόβλημα οδηγεί. "
     "Χωρίς NUMBER δίνεται η πρώτη. Μετά από μερική βαθμολογία, το `judge` σου λέει από ποια να "
     "ξεκινήσεις."},
    {},
    "plegma hint skakac 3",
    hint};

}  // namespace plegma::cli
