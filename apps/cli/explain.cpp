#include "cli/named_problem.hpp"
#include "cli/page_file.hpp"
#include "render/page.hpp"

namespace plegma::cli {
namespace {

constexpr Option kWrongOutput{
    "output",
    "OUTPUT",
    {"show the mistake in this answer", "δείχνει το λάθος σε αυτή την απάντηση"}};
constexpr Option kHtml{
    "html",
    "FILE",
    {"write a replay page that works offline, instead of drawing here",
     "γράφει μια σελίδα αναπαραγωγής που λειτουργεί χωρίς σύνδεση, αντί να σχεδιάσει εδώ"}};

Exit explain(const CommandLine& line, Console& console) {
  const NamedProblem named(line, console);
  const Problem& problem = named.get();
  const std::string input_path = line.text(kOptionalInput).value_or("-");
  const std::optional<std::string> output_path = line.text(kWrongOutput);
  const std::optional<std::string> page = line.text(kHtml);
  require_one_standard_input({input_path, output_path});
  if (page) require_room_for_file(*page, may_replace(line, *page, is_replay_page));

  Budget budget = budget_of(line, console);
  UserFile input(console, input_path);
  std::optional<UserFile> output;
  if (output_path) output.emplace(console, *output_path);
  const std::optional<replay::Replay> drawn =
      problem.explain(input.source(), output ? &output->source() : nullptr, budget);
  if (!drawn) {
    throw Error(say({"{0} has no pictures", "το {0} δεν έχει σχήματα"},
                    printable(line.required(kProblem))));
  }
  const replay::Replay& story = *drawn;
  if (page) {
    save_page(line, console, *page,
              replay_page(story, problem.description().title, console.language()), is_replay_page);
  } else {
    console.write(draw_replay(story, console.style()));
  }
  return story.has_answer && !story.mistake ? Exit::done : Exit::no;
}

constexpr std::array kExplainOperands{kProblem, kOptionalInput};
constexpr std::array kExplainOptions{kWrongOutput, kHtml, kForce, kTimeBudget};

}  // namespace

extern constexpr Command kExplain{
    "explain",
    kExplainOperands,
    {"Draw why the answer is what it is.", "Δείχνει με σχήματα πώς προκύπτει η απάντηση."},
    {"For a large input it shows a part, and says what is left out. The exit status is 1 if the "
     "given output is wrong, or if the input has no answer.",
     "Για μεγάλη είσοδο δείχνει ένα μέρος και λέει τι παραλείπεται. Ο κωδικός εξόδου είναι 1 αν η "
     "έξοδος που δόθηκε είναι λάθος ή αν η είσοδος δεν έχει απάντηση."},
    kExplainOptions,
    "plegma explain cars lot.in --output mine.out --html replay.html",
    explain};

}  // namespace plegma::cli
