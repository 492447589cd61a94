#include "jury/shaped_problem.hpp"

#include "shape/simpler_text.hpp"

namespace plegma {

namespace {

Description with_assumed_inputs(Description description) {
  description.assumed.inputs = true;
  return description;
}

}  // namespace

ShapedProblem::ShapedProblem(const Problem& problem, Shape shape)
    : ForwardingProblem(problem, with_assumed_inputs(problem.description())),
      shape_(std::move(shape)) {}

std::optional<Text> ShapedProblem::lack_of(Part part) const {
  return part == Part::generator || part == Part::validator ? std::nullopt
                                                            : original().lack_of(part);
}

std::optional<Generator> ShapedProblem::generator() const {
  const auto generate = [this](int size, Rng& rng, std::string_view /*style*/) {
    return random_input(shape_, size, rng);
  };
  return Generator{.size_meaning = {},
                   .sizes = {1, kLargestShapeSize},
                   .families = {{"shape", {}, generate}},
                   .largest_tried = kLargestShapeSize};
}

bool ShapedProblem::is_legal(std::string_view input) const {
  return original().lack_of(Part::validator) ? fits(shape_, input) : original().is_legal(input);
}

std::vector<Candidate> ShapedProblem::simpler_inputs(std::string_view input,
                                                     std::string_view /*style*/) const {
  return simpler_texts(input);
}

std::vector<std::string> short_inputs_of(const Problem& problem) {
  constexpr std::size_t kMostRead = 30;
  std::vector<std::string> inputs;
  std::vector<TestCase> tests = problem.tests("");
  tests.resize(std::min(tests.size(), kMostRead));
  for (const TestCase& test : tests) {
    if (std::string input = test.make_input(); input.size() <= kMostSampleBytes)
      inputs.push_back(std::move(input));
  }
  return inputs;
}

}  // namespace plegma
