#include "diagnosis/trials.hpp"

#include "model/in_memory.hpp"
#include "model/token_checker.hpp"
#include "util/lookup.hpp"
#include "util/memory_streams.hpp"
#include "util/strings.hpp"

namespace plegma {

TestOutputs test_outputs_of(const std::vector<const Trial*>& trials) {
  TestOutputs test_outputs;
  for (const Trial* trial : trials) test_outputs.push_back(trial->test_output());
  return test_outputs;
}

bool have_different_answers(const std::vector<const Trial*>& trials) {
  return any_in(trials, [&](const Trial* trial) {
    return words_of(trial->answer) != words_of(trials.front()->answer);
  });
}

Trials::Trials(const DiagnosisContext& context) : context_(context) {
  add(context.failure->test.value_or(""), context.failure->input, context.failure->result);
}

const Trial& Trials::on(const TestCase& test) {
  if (const Trial* const earlier = find_by(trials_, &Trial::test, test.name)) return *earlier;
  std::string input = test.make_input();
  const Tester& tester = context_.tester;
  const Resources limits = with_short_time(tester.resources, failure().result.time_ms);
  TestResult result = tester.test(input, {limits});
  if (!tester.known.contains(input)) cpu_budget_.spend(result.time_ms);
  return add(test.name, std::move(input), std::move(result));
}

std::vector<const Trial*> Trials::assorted() {
  constexpr std::size_t kSmallTests = 12;
  constexpr std::size_t kAtLeast = 5;
  std::size_t looked_at = 0;
  std::vector<const TestCase*> small;
  std::vector<const Trial*> chosen{&failure()};
  for (const TestCase& test : context_.suite) {
    if (test.is_sample) chosen.push_back(&on(test));
    if (!test.is_sample && test.is_small) small.push_back(&test);
  }
  // In a folder, a short input with large numbers does not count as small, but will do here.
  for (const TestCase& test : context_.suite) {
    if (small.size() >= kSmallTests || ++looked_at > 4 * kSmallTests) break;
    if (test.stored && !test.is_sample && !test.is_small && test.make_input().size() <= kShortInput)
      small.push_back(&test);
  }
  // Each step is seven twelfths of the way round, so that even the first few are spread out.
  for (std::size_t step = 0; step < std::min(kSmallTests, small.size()); ++step) {
    if (is_out_of_time() && step >= kAtLeast) break;
    const std::size_t twelfth = (kSmallTests - 1 + 7 * step) % kSmallTests;
    const std::size_t spread = ((twelfth + 1) * small.size() - 1) / kSmallTests;
    chosen.push_back(&on(*small[small.size() < kSmallTests ? step : spread]));
  }
  // Of such a run the whole output is not kept, and it says nothing about the form.
  std::erase_if(chosen, [](const Trial* trial) {
    const TestResult& result = trial->result;
    return result.verdict != Verdict::wrong_answer &&
           (result.verdict != Verdict::accepted || result.output.size() >= TestResult::kKeptOutput);
  });
  return chosen;
}

// Fixes try thousands of outputs, and a coach's checker is a process for each. So after the first
// few it is asked only about those that read like the answer.
Checker Trials::rationed(Checker checker, const std::string& answer) {
  return [this, checker = std::move(checker), answer,
          verdicts = std::map<std::string, std::optional<Text>>()](Source& source) mutable {
    constexpr int kMostLongShots = 16;
    const std::string output = read_all(source);
    if (const auto known = verdicts.find(output); known != verdicts.end()) return known->second;
    std::optional<Text> difference = reason_of(compare_tokens(output, answer, kRoughly));
    if (difference && ++long_shots_ > kMostLongShots) return difference;
    MemorySource again(output);
    return verdicts[output] = checker(again);
  };
}

const Trial& Trials::add(std::string name, std::string input, TestResult result) {
  const Tester& tester = context_.tester;
  std::string answer = answer_to(tester.problem, input, tester.style);
  Checker checker = checker_for(tester.problem, input);
  if (tester.problem.has_jury_programs()) checker = rationed(std::move(checker), answer);
  return trials_.emplace_back(Trial{std::move(name), std::move(input), std::move(answer),
                                    std::move(result), std::move(checker)});
}

}  // namespace plegma
