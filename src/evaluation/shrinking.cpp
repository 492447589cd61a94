#include "evaluation/shrinking.hpp"

#include "util/strings.hpp"

namespace plegma {
namespace {

/// About two seconds' worth. They are counted, so that a busy machine changes nothing.
std::size_t tries_for(const TestResult& result) {
  constexpr std::int64_t kMsToStart = 6;
  return std::clamp<std::int64_t>(2'000 / (result.time_ms + kMsToStart), 20, 300);
}

/// Of the small tests that it answers wrongly, and its first failure.
Failure shortest_failure(const Evaluation& evaluation) {
  Failure shortest = *evaluation.failure;
  const std::vector<TestCase> tests = evaluation.tester.problem.tests(evaluation.tester.style);
  for (std::size_t index = 0; index < tests.size(); ++index) {
    const TestResult& result = evaluation.grade.tests[index].result;
    if (!tests[index].is_small || result.verdict != Verdict::wrong_answer) continue;
    if (std::string input = tests[index].make_input(); input.size() < shortest.input.size())
      shortest = {tests[index].name, std::move(input), result};
  }
  return shortest;
}

}  // namespace

std::string behaviour_of(const Evaluation& evaluation) {
  std::string facts(evaluation.tester.style);
  for (const auto& [name, result] : evaluation.grade.tests) {
    if (result.verdict != Verdict::wrong_answer) continue;
    facts += "\n" + name;
    for (const std::string& word : words_of(std::string_view(result.output).substr(0, 1'000)))
      facts += " " + word;
  }
  return hex_hash(facts);
}

void shrink_wrong_answer(Evaluation& evaluation, const JudgePlan& plan, int threads,
                         const Observer& observer) {
  SharedCounterexamples::Entry own;
  SharedCounterexamples::Entry& entry =
      plan.shared != nullptr ? plan.shared->entry_for(behaviour_of(evaluation)) : own;
  const Failure start = plan.shared != nullptr ? shortest_failure(evaluation) : *evaluation.failure;
  const std::lock_guard lock(entry.mutex);
  Counterexample example{entry.input.value_or(start.input), start.result};
  if (plan.shared != nullptr) example.result = evaluation.tester.test(example.input);
  if (example.result.verdict != Verdict::wrong_answer) return;
  if (!entry.input) {
    shrink(evaluation.tester, example,
           {plan.seconds_to_shrink, threads, {}, tries_for(example.result)},
           shrinking_progress(observer));
    entry.input = example.input;
  }
  evaluation.was_shrunk = true;
  if (example.input != evaluation.failure->input) {
    evaluation.failure = {std::nullopt, std::move(example.input), std::move(example.result),
                          start.test};
  }
}

std::function<void(std::size_t)> shrinking_progress(const Observer& observer) {
  return [&observer](std::size_t bytes) {
    observer.on_progress(say({"shrinking: {0} bytes", "απλοποίηση της εισόδου: {0} byte"}, bytes));
  };
}

}  // namespace plegma
