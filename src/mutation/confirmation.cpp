#include "mutation/confirmation.hpp"

#include "judge/checked_build.hpp"
#include "util/lookup.hpp"

namespace plegma {
namespace {

bool is_clean(const Tester& tester, const std::string& source, const Cases& cases,
              Deadline& deadline) {
  constexpr std::size_t kAtLeast = 3;
  // Python and Java always have their checks on.
  if (!tester.program.language()->is_native()) return true;
  const CheckedBuild build(tester, {.source = source});
  deadline.spend(build.compile_seconds());
  Deadline runs = deadline.within(0.4);
  for (std::size_t index = 0; build.is_built() && index < cases.size(); ++index) {
    if (index >= kAtLeast && runs.has_passed()) break;
    const auto [run, faults] = build.run(cases[index]->input, 0.5);
    runs.spend(run.report.cpu_seconds);
    if (any_in(faults, std::mem_fn(&Fault::is_undefined_behaviour))) return false;
  }
  return true;
}

/// Returns whether further tests could tell more.
bool record(const FailingProgram& program, const TestCase& test, const TestResult& result,
            Confirmation& confirmation, std::set<std::string>& passed) {
  const bool was_passed = program.passed.contains(test.name);
  const bool needs_more = result.verdict == Verdict::time_limit ||
                          (result.verdict == Verdict::memory_limit && !was_passed);
  if (needs_more && !test.is_small) {
    confirmation.is_too_slow = !was_passed;
    return false;
  }
  if (result.failed()) {
    passed.erase(test.name);
  } else {
    passed.insert(test.name);
  }
  confirmation.still_fails = confirmation.still_fails || result.failed();
  confirmation.is_harmful = result.failed() && was_passed;
  return !confirmation.is_harmful;
}

Confirmation judge_change(const FailingProgram& program, const std::string& source,
                          Deadline& deadline, std::set<std::string>& passed) {
  constexpr std::int64_t kBytesInAMillisecond = 20'000;  // to make an input, and check its answer
  constexpr std::size_t kAtLeast = 6;
  const Program& original = program.tester.program;
  const Program build = original.language()->instruments.edited_build(original, source);
  deadline.spend(build.compile_seconds());
  if (build.compile_error()) return {.still_fails = true, .is_harmful = true};
  const Tester tester = program.tester.of(build);
  const std::int64_t usual_ms = program.hangs() ? 0 : program.result.time_ms;
  const Resources limits = with_short_time(tester.resources, std::max<std::int64_t>(usual_ms, 250));
  Confirmation confirmation{.still_fails = tester.test(program.failure.input, {limits}).failed()};
  std::vector<const TestCase*> tests;
  tests.reserve(program.suite.size());
  for (const TestCase& test : program.suite) tests.push_back(&test);
  std::stable_partition(tests.begin(), tests.end(),
                        [&](const TestCase* test) { return !passed.contains(test->name); });
  const std::size_t at_once = program.at_once();
  Deadline judging = deadline.within(1.2 / static_cast<double>(at_once));
  bool goes_on = true;
  for (std::size_t done = 0; goes_on && done < tests.size(); done += at_once) {
    if (done >= kAtLeast && judging.has_passed()) break;
    std::vector<TestResult> results(std::min(at_once, tests.size() - done));
    side_by_side(judging, results.size(), program.threads, [&](std::size_t index, Deadline& own) {
      const std::string input = tests[done + index]->make_input();
      results[index] = tester.test(*tests[done + index], input, {limits});
      own.spend_on_run(results[index].time_ms + std::ssize(input) / kBytesInAMillisecond);
    });
    for (std::size_t index = 0; goes_on && index < results.size(); ++index) {
      goes_on = record(program, *tests[done + index], results[index], confirmation, passed) &&
                !(results[index].failed() && judging.has_passed());
    }
  }
  confirmation.tests = passed.size();
  return confirmation;
}

}  // namespace

Confirmation confirm(const FailingProgram& program, const std::string& source, Deadline& deadline,
                     std::set<std::string> passed) {
  Confirmation confirmation;
  bool has_no_fault = true;
  side_by_side(deadline, 2, program.threads, [&](std::size_t job, Deadline& own) {
    if (job == 0) confirmation = judge_change(program, source, own, passed);
    if (job == 1) has_no_fault = is_clean(program.tester, source, program.real_cases, own);
  });
  if (!has_no_fault) confirmation.still_fails = confirmation.is_harmful = true;
  return confirmation;
}

std::vector<bool> are_clean(const FailingProgram& program, const std::vector<std::string>& sources,
                            Deadline& deadline) {
  std::deque<bool> clean(sources.size());
  side_by_side(deadline, sources.size(), program.threads, [&](std::size_t index, Deadline& own) {
    clean[index] = is_clean(program.tester, sources[index], program.real_cases, own);
  });
  return {clean.begin(), clean.end()};
}

}  // namespace plegma
