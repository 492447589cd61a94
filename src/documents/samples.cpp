#include "documents/samples.hpp"

#include "problem/in_memory.hpp"
#include "render/figure.hpp"

namespace plegma {
namespace {

constexpr Phrase kSampleTitle{"Sample {0}", "Παράδειγμα {0}"};

}  // namespace

std::vector<std::string> sample_inputs(const Problem& problem, std::string_view style) {
  std::vector<std::string> inputs;
  for (const TestCase& test : problem.tests(style)) {
    if (test.is_sample) inputs.push_back(test.make_input());
  }
  return inputs;
}

Node sample_heading(std::size_t number, Language language) {
  return with_words(Node::Kind::heading, say(kSampleTitle, number).in(language), 1);
}

Node sample_texts(const Problem& problem, const std::string& input, std::string_view style,
                  Language language) {
  return group_of("texts", {titled_listing(say({"Input:", "Είσοδος:"}).in(language), input),
                            titled_listing(say({"Output:", "Έξοδος:"}).in(language),
                                           answer_to(problem, input, style))});
}

Nodes first_sample_figure(const Problem& problem, const std::string& input, Language language) {
  const std::optional<trace::Trace> story = trace_of(problem, input, std::nullopt);
  if (!story) return {};
  return {{Node::Kind::figure, still_figure(*story, say(kSampleTitle, 1), language)}};
}

}  // namespace plegma
