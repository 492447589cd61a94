#include "formats/input_settings.hpp"

#include "input_format/printing.hpp"
#include "input_format/validator.hpp"
#include "platform/encoding.hpp"
#include "platform/file_streams.hpp"
#include "shape/notation.hpp"
#include "util/lookup.hpp"
#include "util/strings.hpp"

namespace plegma {
namespace {

using input_format::Format;
using input_format::Passage;

Passage passage_of(const Yaml& value, const Yaml::Place& place) {
  return {value.text(), place.file, place.line, place.column};
}

/// YAML cuts `[1 <= U, V <= N]` at its comma. So items that stand on one line with no quotes are
/// joined again, each at its own column.
std::vector<Passage> passages_of(const Yaml& constraints) {
  std::vector<Passage> passages;
  bool may_continue = false;
  for (const Yaml& item : constraints.items()) {
    if (!item) continue;
    const Yaml::Place place = item.place();
    Passage next = passage_of(item, place);
    if (std::exchange(may_continue, place.is_plain) && place.is_plain &&
        passages.back().line == next.line) {
      std::string& text = passages.back().text += ",";
      const std::size_t end = passages.back().column + count_characters(text);
      text.append(next.column - std::min(end, next.column), ' ').append(next.text);
    } else {
      passages.push_back(std::move(next));
    }
  }
  return passages;
}

constexpr std::size_t kMostRead = 30;

/// The inputs of the first tests, beginning with the samples. Long ones are left out.
std::vector<std::string> short_inputs(const Folder& folder, const Layout& layout) {
  std::vector<std::string> inputs;
  for (std::size_t index = 0; index < std::min(layout.tests.size(), kMostRead); ++index) {
    const FolderTest& test = layout.tests[index];
    if (std::string input = read_test_file(folder, layout, test.input, 2 * kMostSampleBytes);
        input.size() <= kMostSampleBytes)
      inputs.push_back(std::move(input));
  }
  return inputs;
}

/// The short samples. Throws Error if any sample breaks the format, which `source` states.
std::vector<std::string> fitting_samples(const Folder& folder, const Layout& layout,
                                         const Format& format, const std::string& source) {
  std::vector<std::string> samples;
  for (const FolderTest& test : layout.tests) {
    const bool is_yet_to_make = find_by(layout.recipes, &TestRecipe::input, test.input) != nullptr;
    if (!test.is_sample || is_yet_to_make) continue;
    std::string input = read_test_file(folder, layout, test.input);
    try {
      require_legal(format, input, Formatting::forgiving,
                    MemorySource("", (Path(folder.name()) / test.input).lexically_normal()));
    } catch (const InputError& error) {
      throw Error(
          say({"a sample does not fit {0}, so one of the two is wrong:\n{1}",
               "ένα παράδειγμα δεν ταιριάζει με το {0}, οπότε ένα από τα δύο είναι λάθος:\n{1}"},
              source, error.message()));
    }
    if (input.size() <= kMostSampleBytes && samples.size() < kMostRead)
      samples.push_back(std::move(input));
  }
  return samples;
}

/// For a statement, unless it lists its limits itself.
std::vector<Text> limits_to_show(const Layout& layout, const Format& format) {
  std::vector<Text> limits;
  for (const auto& [name, text] : layout.texts) {
    if (name.starts_with("statement.") &&
        contains_any(text, {"# Περιορισμοί", "# Όρια", "# Constraints", "# Limits"}))
      return limits;
  }
  for (const input_format::ConstraintLine& line : constraint_lines(format)) {
    if (line.is_comparison) limits.push_back(to_text(input_format::as_formula(line.text)));
  }
  return limits;
}

}  // namespace

std::string read_test_file(const Folder& folder, const Layout& layout, const std::string& path,
                           std::size_t most) {
  if (layout.format == Layout::Format::kattis) return read_all(*folder.open(path), most);
  UnicodeSource source(layout.files_elsewhere.contains(path)
                           ? std::make_unique<FileSource>(layout.files_elsewhere.at(path),
                                                          Path(folder.name()) / path)
                           : folder.open(path));
  return with_plain_line_ends(with_plain_spaces(read_all(source, most)));
}

void read_input_description(const Contents& contents, Layout& layout) {
  const Yaml& settings = contents.settings();
  const Yaml input = settings["input"];
  if (!input) {
    if (const Yaml constraints = settings["constraints"])
      with_subtask_constraints(layout, constraints);
    return;
  }
  const Yaml::Place place = input.place();
  if (place.is_folded) {
    input.fail(say({"write `input: |`, so that the lines below it stay apart",
                    "γράψε `input: |`, ώστε οι γραμμές από κάτω να μείνουν χωριστές"}));
  }
  const Yaml guessed = settings["guessed"];
  if (guessed && !is_listed(guessed.text(), "true false"))
    guessed.fail(say({"expected true or false", "αναμενόταν true ή false"}));
  input_format::Description description{
      .format = with_constraints(parse_input(passage_of(input, place)),
                                 passages_of(settings["constraints"])),
      .is_guess = guessed.text() == "true"};
  description.samples = fitting_samples(contents.folder(), layout, description.format,
                                        contents.shown("problem.yaml"));
  layout.inputs = std::make_shared<input_format::Description>(std::move(description));
}

Format with_subtask_constraints(const Layout& layout, const Yaml& constraints) {
  if (layout.inputs) return with_constraints(layout.inputs->format, passages_of(constraints));
  constraints.fail(say({"`constraints` needs `input`, which gives the values their names",
                        "το `constraints` χρειάζεται το `input`, που δίνει ονόματα στις τιμές"}));
}

void show_limits_in_statement(Layout& layout) {
  if (layout.inputs && !layout.inputs->is_guess)
    layout.description.limits = limits_to_show(layout, layout.inputs->format);
}

void guess_input_description(const Folder& folder, Layout& layout) {
  std::optional<input_format::Description> guess = guess_description(short_inputs(folder, layout));
  if (!guess) return;
  layout.inputs = std::make_shared<input_format::Description>(std::move(*guess));
  layout.description.assumed.inputs = true;
  layout.generator.reset();
}

void override_constraints(const Folder& folder, Layout& layout, const std::string& option,
                          const std::string& text) {
  input_format::Description description = *layout.inputs;
  const std::vector<Passage> passages{{text, option}};
  add_constraints(description.format, passages, input_format::Standing::overriding);
  for (input_format::WiderReading& reading : description.wider)
    add_constraints(reading.format, passages, input_format::Standing::overriding);
  fitting_samples(folder, layout, description.format, option);
  description.has_limits = true;
  layout.inputs = std::make_shared<input_format::Description>(std::move(description));
}

}  // namespace plegma
