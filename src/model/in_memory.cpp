#include "model/in_memory.hpp"

#include "util/lookup.hpp"
#include "util/memory_streams.hpp"
#include "util/unicode.hpp"

namespace plegma {

std::string read_input(Source& source) {
  constexpr std::size_t kLargestMb = 512;
  std::string input = read_all(source, (kLargestMb << 20) + 1);
  if (input.size() <= kLargestMb << 20) return input;
  throw Error(say(kTooLarge, printable(source.name()), kLargestMb));
}

std::string answer_to(const Problem& problem, std::string_view input, std::string_view style,
                      Budget budget) {
  if (std::optional<std::string> stored = problem.stored_answer(input)) return std::move(*stored);
  MemorySource source(input);
  StringSink answer;
  if (const NoAnswer reason = problem.solve(source, answer, style, budget)) throw Error(*reason);
  return answer.take();
}

std::vector<int> subtasks_of(const Problem& problem, std::string_view input) {
  MemorySource source(input);
  try {
    return problem.validate(source);
  } catch (const InputError&) {
    return {};
  }
}

TestScoring scoring_of(const Problem& problem, const TestCase& test, std::string_view input) {
  if (test.stored) return test.stored->scoring;
  return test.is_sample ? TestScoring() : TestScoring{subtasks_of(problem, input)};
}

std::optional<Text> doubt_about(const Problem& problem, const std::string& test,
                                std::string_view input) {
  if (!problem.is_external(Part::tests) || !problem.has_validator()) return std::nullopt;
  MemorySource source(input, test);
  try {
    problem.validate(source);
    return std::nullopt;
  } catch (const Error& error) {
    return say({"A test of the problem's may itself be at fault. {0}",
                "Ίσως φταίει ένα αρχείο ελέγχου του ίδιου του προβλήματος. {0}"},
               error.message());
  }
}

std::vector<TestCase> trial_tests(const Problem& problem, std::string_view style) {
  constexpr std::size_t kStandIns = 3;
  std::vector<TestCase> tests = problem.tests(style);
  if (!tests.empty() && !tests.front().is_sample) {
    tests.resize(std::min(tests.size(), kStandIns));
  } else {
    std::erase_if(tests, [](const TestCase& test) { return !test.is_sample; });
  }
  return tests;
}

std::vector<TestCase> tests_to_run(const Problem& problem, std::string_view style) {
  std::vector<TestCase> tests = trial_tests(problem, style);
  for (TestCase& test : problem.tests(style)) {
    if (test.is_own && find_by(tests, &TestCase::name, test.name) == nullptr)
      tests.push_back(std::move(test));
  }
  return tests;
}

Checker checker_for(const Problem& problem, std::string_view input, DoBoth do_both) {
  MemorySource source(input);
  Budget budget;
  budget.do_both = do_both;
  return problem.checker(source, budget);
}

std::optional<replay::Replay> replay_of(const Problem& problem, std::string_view input,
                                        std::optional<std::string_view> output) {
  MemorySource input_source(input);
  MemorySource output_source(output.value_or(""));
  Budget budget;
  return problem.explain(input_source, output ? &output_source : nullptr, budget);
}

}  // namespace plegma
