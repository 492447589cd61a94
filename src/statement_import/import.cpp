#include "statement_import/import.hpp"

#include <fmt/format.h>

#include "formats/interaction.hpp"
#include "input_format/observing.hpp"
#include "input_format/printing.hpp"
#include "shape/notation.hpp"
#include "statement_import/limits.hpp"
#include "statement_import/naming.hpp"
#include "util/lookup.hpp"
#include "util/strings.hpp"

namespace plegma {
namespace {

using statement_import::Page;
using statement_import::Section;

std::string settings_of(const Page& page) {
  constexpr double kMostSeconds = 3'600;
  constexpr std::size_t kLongestName = 200;
  std::string yaml;
  if (!page.title.empty())
    yaml += "name: " + yaml_string(abridged(page.title, kLongestName)) + "\n";
  if (page.seconds || page.memory_mb) yaml += "limits:\n";
  if (page.seconds)
    yaml += fmt::format("  time_limit: {}\n", std::clamp(*page.seconds, 0.001, kMostSeconds));
  if (page.memory_mb)
    yaml += fmt::format("  memory: {}\n", std::lround(std::clamp(*page.memory_mb, 1.0, 1e6)));
  if (const auto& [input, output, is_required] = page.files; is_required) {
    yaml += fmt::format("io: {{input: {}, output: {}}}\n", yaml_string(input.value_or("")),
                        yaml_string(output.value_or("")));
  }
  return yaml;
}

bool is_about_a_dialogue(const Page& page) {
  return any_in(page.sections, [](const Section& section) {
    return section.kind == Section::Kind::interaction ||
           contains_any(
               lower_case(section.text),
               {"is an interactive problem", "is an interactive task", "problem is interactive",
                "task is interactive", "ρόβλημα είναι διαδραστικό", "ιαδραστικό πρόβλημα"});
  });
}

/// Empty if the samples show no format.
std::string format_settings(const Page& page, Language language, std::vector<Text>& notes) {
  std::vector<std::string> inputs;
  inputs.reserve(page.samples.size());
  for (const ShownSample& sample : page.samples) inputs.push_back(sample.input);
  const std::vector<statement_import::Sentence> sentences = sentences_of(page);
  const std::optional<Shape> shape = named_shape(inputs, sentences);
  std::optional<input_format::Format> format = shape ? format_of(*shape, inputs) : std::nullopt;
  // A format that some sample breaks would stop every command.
  if (!format || !input_format::fits_all(*format, inputs)) return "";
  for (const std::string& constraint : add_stated_limits(*format, sentences, inputs)) {
    notes.push_back(say({"The constraint {0} is left out, as a sample breaks it.",
                         "Ο περιορισμός {0} παραλείφθηκε, γιατί τον παραβιάζει ένα παράδειγμα."},
                        printable(constraint)));
  }
  // A limit that only the samples suggest is worked out anew each time, and is no constraint.
  for (input_format::Variable& variable : format->variables)
    std::erase_if(variable.comparisons, std::mem_fn(&input_format::Comparison::is_soft));
  const std::string yaml = as_yaml(*format, "  # " + say({"a guess", "εικασία"}).in(language));
  // YAML has no place for a control character, which a sample's words may have.
  if (printable_lines(yaml) != yaml) return "";
  return say({"guessed: true  # delete this line once you have checked all below against the "
              "statement\n",
              "guessed: true  # σβήσε αυτή τη γραμμή όταν ελέγξεις τα παρακάτω με την εκφώνηση\n"})
             .in(language) +
         yaml;
}

}  // namespace

ImportedProblem import_statement(const std::string& text, const std::string& name,
                                 Language language) {
  constexpr std::size_t kMostSamples = 100;
  Page page = statement_import::read_page(
      with_plain_line_ends(with_plain_spaces(without_zero_width(text))));
  const bool is_interactive = is_about_a_dialogue(page);
  if (is_interactive) page.files = {};
  if ((page.samples.empty() && !is_interactive) || page.samples.size() > kMostSamples) {
    throw Error(
        say({"no samples were found in {0}. Save the statement as text, with each sample under "
             "the lines `input` and `output`, or in a table",
             "δεν βρέθηκαν παραδείγματα στο {0}. Αποθήκευσε την εκφώνηση ως κείμενο, με κάθε "
             "παράδειγμα κάτω από τις γραμμές `input` και `output` ή σε πίνακα"},
            name));
  }
  ImportedProblem problem{files_of_samples(page.samples, is_interactive, language),
                          page.samples.size(), is_interactive};
  const std::string format =
      is_interactive ? "type: interactive\n" : format_settings(page, language, problem.notes);
  if (is_interactive) problem.notes.push_back(say(kHowToStartInteractive));
  problem.files["problem.yaml"] = settings_of(page) + format;
  if (std::string statement = as_statement(page); !statement.empty())
    problem.files["statement.md"] = std::move(statement);
  if (!page.seconds)
    problem.notes.push_back(say({"No time limit was found.", "Δεν βρέθηκε χρονικό όριο."}));
  if (!page.memory_mb)
    problem.notes.push_back(say({"No memory limit was found.", "Δεν βρέθηκε όριο μνήμης."}));
  if (format.empty()) {
    problem.notes.push_back(say(
        {"The input's format cannot be told from the samples. Add it as `input` and `constraints`.",
         "Η μορφή της εισόδου δεν προκύπτει από τα παραδείγματα. Πρόσθεσέ την ως `input` και "
         "`constraints`."}));
  }
  return problem;
}

}  // namespace plegma
