#include "statement/samples.hpp"

#include "model/in_memory.hpp"
#include "render/figure.hpp"
#include "util/strings.hpp"
#include "util/unicode.hpp"

namespace plegma {
namespace {

constexpr Phrase kSampleTitle{"Sample {0}", "Παράδειγμα {0}"};

/// A tab stays one, as a student may copy it.
std::string printable_listing(std::string_view text) {
  std::string shown;
  for (const std::string_view line : split(text, '\n')) {
    const std::vector<std::string_view> fields =
        split(line.substr(0, line.size() - (line.ends_with('\r') ? 1 : 0)), '\t');
    for (const std::string_view& field : fields)
      shown += (&field == fields.data() ? "" : "\t") + printable(field);
    shown += '\n';
  }
  return shown;
}

}  // namespace

std::vector<std::string> sample_inputs(const Problem& problem, std::string_view style) {
  std::vector<std::string> inputs = problem.description().sample_dialogues;
  if (!inputs.empty()) return inputs;
  for (const TestCase& test : problem.tests(style)) {
    if (test.is_sample) inputs.push_back(test.make_input());
  }
  return inputs;
}

Node sample_heading(std::size_t number, Language language) {
  return with_words(Node::Kind::heading, say(kSampleTitle, number).in(language), 1);
}

Node sample_texts(const Problem& problem, std::size_t number, std::string_view style,
                  Language language) {
  const auto listing = [&](const Phrase& title, const std::string& text) {
    return titled_listing(say(title).in(language), printable_listing(text));
  };
  if (const std::vector<std::string>& all = problem.description().sample_dialogues; !all.empty()) {
    return group_of("texts", {listing({"Dialogue (> your program, < the jury):",
                                       "Διάλογος (> το πρόγραμμά σου, < η επιτροπή):"},
                                      all.at(number - 1))});
  }
  std::vector<TestCase> samples = problem.tests(style);
  std::erase_if(samples, [](const TestCase& test) { return !test.is_sample; });
  const TestCase& sample = samples.at(number - 1);
  ShownSample shown;
  if (sample.shown) {
    shown = sample.shown();
  } else {
    shown.input = sample.make_input();
    shown.output = answer_to(problem, shown.input, style);
  }
  return group_of("texts", {listing({"Input:", "Είσοδος:"}, shown.input),
                            listing({"Output:", "Έξοδος:"}, shown.output)});
}

Nodes first_sample_figure(const Problem& problem, const std::string& input, Language language) {
  const std::optional<replay::Replay> story = replay_of(problem, input, std::nullopt);
  if (!story) return {};
  return {{Node::Kind::figure, still_figure(*story, say(kSampleTitle, 1), language)}};
}

}  // namespace plegma
