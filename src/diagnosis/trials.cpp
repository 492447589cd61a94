// What the program as it is prints on the small tests, for the detectors that compare outputs.
#include <cassert>

#include "diagnosis/detectors.hpp"

namespace plegma {

const TestResult& result_on(const Case& trial) {
  assert(trial.result);
  return *trial.result;  // NOLINT(bugprone-unchecked-optional-access)
}

Case& trial_on(FailingProgram& program, const TestCase& test, Deadline& deadline) {
  Case& each = program.pool.add(test);
  if (each.result) return each;
  const Tester& tester = program.tester;
  const Resources limits = with_short_time(tester.resources, program.result.time_ms);
  const TestResult& result = each.result.emplace(tester.test(each.input, {limits}));
  if (!tester.known.contains(each.input)) deadline.spend_on_run(result.time_ms);
  return each;
}

Cases assorted_trials(FailingProgram& program, Deadline& deadline) {
  constexpr std::size_t kSmallTests = 12;
  constexpr std::size_t kAtLeast = 5;
  Cases chosen{&program.failure};
  const auto choose = [&](const TestCase& test) {
    chosen.push_back(&trial_on(program, test, deadline));
  };
  std::vector<const TestCase*> small;
  for (const TestCase& test : program.suite) {
    if (test.is_sample) choose(test);
    if (!test.is_sample && test.is_small) small.push_back(&test);
  }
  // In a folder, a short input with large numbers does not count as small, but will do here.
  std::size_t looked_at = 0;
  for (const TestCase& test : program.suite) {
    if (small.size() >= kSmallTests || ++looked_at > 4 * kSmallTests) break;
    if (test.stored && !test.is_sample && !test.is_small && test.make_input().size() <= kShortInput)
      small.push_back(&test);
  }
  // The suite is cut into twelve parts, which are visited seven apart, as on a clock's face. So
  // even the first few tests that are taken come from all over it.
  for (std::size_t step = 0; step < std::min(kSmallTests, small.size()); ++step) {
    if (deadline.has_passed() && step >= kAtLeast) break;
    const std::size_t twelfth = (kSmallTests - 1 + 7 * step) % kSmallTests;
    const std::size_t spread = ((twelfth + 1) * small.size() - 1) / kSmallTests;
    choose(*small[small.size() < kSmallTests ? step : spread]);
  }
  // A run that crashed says nothing about the form, and a long right output is not kept whole.
  std::erase_if(chosen, [](const Case* trial) {
    const TestResult& result = result_on(*trial);
    return result.verdict != Verdict::wrong_answer &&
           (result.verdict != Verdict::accepted || result.output.size() >= TestResult::kKeptOutput);
  });
  return chosen;
}

TrialOutputs::TrialOutputs(CasePool& pool, const Cases& trials) {
  for (Case* trial : trials) {
    const Checker& checker = checkers_.emplace_back([&pool, trial](Source& output) {
      return pool.objection_to(*trial, read_all(output), CasePool::Asking::rationed);
    });
    all.push_back({trial->input, trial->answer, result_on(*trial).output, &checker});
  }
}

}  // namespace plegma
