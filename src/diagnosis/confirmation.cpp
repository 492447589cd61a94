#include "diagnosis/confirmation.hpp"

#include <algorithm>

namespace plegma {

Confirmation confirm(const DiagnosisContext& context, std::string source, CpuBudget& budget,
                     std::set<std::string> passed) {
  constexpr std::int64_t kBytesInAMillisecond = 20'000;  // to make an input, and check its answer
  constexpr std::size_t kAtLeast = 6;
  const Program build = context.language().edited_build(context.tester.program, std::move(source));
  budget.spend_seconds(build.compile_seconds());
  if (build.compile_error()) return {.still_fails = true, .breaks_a_test = true};
  const Tester tester = context.tester.of(build);
  const std::int64_t usual_ms =
      context.failed_with(Verdict::time_limit) ? 0 : context.failure->result.time_ms;
  const Resources limits = with_short_time(tester.resources, std::max<std::int64_t>(usual_ms, 250));

  Confirmation confirmation{.still_fails = tester.test(context.failure->input, {limits}).failed()};
  CpuBudget own(std::clamp(budget.seconds_left(), 0.3, 1.2));
  std::vector<const TestCase*> tests;
  for (const TestCase& test : context.suite) tests.push_back(&test);
  std::stable_partition(tests.begin(), tests.end(),
                        [&](const TestCase* test) { return !passed.contains(test->name); });
  std::size_t tried = 0;
  for (const TestCase* each : tests) {
    const TestCase& test = *each;
    if (++tried > kAtLeast && own.is_spent()) break;
    const std::string input = test.make_input();
    const TestResult result = tester.test(test, input, {limits});
    for (CpuBudget* account : {&own, &budget})
      account->spend(result.time_ms + std::ssize(input) / kBytesInAMillisecond);
    const bool was_passed = context.passed.contains(test.name);
    const bool needs_more = result.verdict == Verdict::time_limit ||
                            (result.verdict == Verdict::memory_limit && !was_passed);
    if (needs_more && !test.is_small) {
      confirmation.is_too_slow = !was_passed;
      break;
    }
    if (result.failed()) {
      passed.erase(test.name);
    } else {
      passed.insert(test.name);
    }
    confirmation.still_fails = confirmation.still_fails || result.failed();
    confirmation.breaks_a_test = result.failed() && was_passed;
    if (confirmation.breaks_a_test || (result.failed() && own.is_spent())) break;
  }
  confirmation.tests = passed.size();
  return confirmation;
}

}  // namespace plegma
