#include "cli/help.hpp"

#include "cli/common_options.hpp"
#include "util/wrapping.hpp"

namespace plegma::cli {
namespace {

constexpr std::size_t kWidth = 80;

class HelpPage {
 public:
  explicit HelpPage(Language language) : language_(language) {}

  void paragraph(const Text& text) { page_ += "\n" + wrapped(text.in(language_), kWidth); }
  void heading(const Phrase& title) { page_ += "\n" + say(title).in(language_) + "\n"; }
  void code(std::string_view line) { page_.append("  ").append(line).append("\n"); }
  void entry(std::string_view term, std::size_t term_width, const Phrase& meaning) {
    if (term.size() > term_width) code(std::exchange(term, ""));
    page_ += wrapped(say(meaning).in(language_), kWidth, "  " + padded(term, term_width) + " ");
  }
  void options(std::span<const Option> options) {
    for (const Option& option : options) {
      entry(std::string("--").append(option.name).append(" ").append(option.value), 24,
            option.help);
    }
  }
  std::string text() const { return page_.substr(1); }

 private:
  Language language_;
  std::string page_;
};

void describe_program(HelpPage& page) {
  page.paragraph(
      say({"Plegma solves, judges and explains olympiad problems on grids.",
           "Το Plegma λύνει, βαθμολογεί και εξηγεί προβλήματα ολυμπιάδων πάνω σε πλέγματα."}));
  page.heading(
      {"Commands (each has its own --help):", "Εντολές (καθεμία έχει το δικό της --help):"});
  for (const Command* command : all_commands()) page.entry(command->name, 10, command->summary);
  page.heading({"Exit status:", "Κωδικός εξόδου:"});
  for (std::size_t status = 0; status < kExitMeanings.size(); ++status) {
    page.entry(std::to_string(status), 2, kExitMeanings[status]);
  }
}

}  // namespace

std::string help_for(const Command* command, Language language) {
  HelpPage page(language);
  page.heading({"Usage:", "Χρήση:"});
  if (command == nullptr) {
    page.code("plegma COMMAND [PROBLEM] [ARGUMENTS] [OPTIONS]");
    describe_program(page);
  } else {
    page.code(usage_of(*command) + " [OPTIONS]");
    page.paragraph(in_symbols("{0} {1}", say(command->summary), say(command->details)));
  }

  page.paragraph(say(
      {"PROBLEM is one of: {0}. Or it is the path of a folder of tests, or of a judge's "
       "package, whose programs then run with your rights.",
       "Το PROBLEM είναι ένα από τα: {0}. Ή είναι η διαδρομή ενός φακέλου με αρχεία ελέγχου ή "
       "ενός πακέτου από κριτή, του οποίου τα προγράμματα εκτελούνται τότε με τα δικαιώματά σου."},
      problem_ids(", ")));
  page.heading({"Options:", "Επιλογές:"});
  if (command != nullptr) page.options(command->options);
  page.options(kOptionsEverywhere);
  page.heading({"Example:", "Παράδειγμα:"});
  page.code(command != nullptr ? command->example : "plegma generate cars | plegma explain cars");
  return page.text();
}

}  // namespace plegma::cli
