#include "mutation/sorted_cases.hpp"

#include <algorithm>

namespace plegma {
namespace {

constexpr std::size_t kMostRetried = 8;

struct CaseSorter {
  const FailingProgram& program;
  const RunCases& run;
  Cases failing{};
  Cases passing{};
  std::vector<std::int64_t> microseconds{};

  /// Gives the first few on which the program is slow.
  Cases sort(std::span<Case* const> cases) {
    const std::vector<JobResult> results = run(cases);
    Cases slow;
    for (std::size_t index = 0; index < cases.size(); ++index) {
      Case* const each = cases[index];
      const JobResult& result = results[index];
      each->milliseconds *= 2;
      if (result.end == JobResult::End::printed && result.microseconds)
        microseconds.push_back(*result.microseconds);
      if (result.end != JobResult::End::timed_out ||
          (each == &program.failure && program.hangs())) {
        const bool passes = program.pool.passes(*each, result, CasePool::Asking::always);
        (passes ? passing : failing).push_back(each);
      } else if (slow.size() < kMostRetried) {
        each->milliseconds *= 2;
        slow.push_back(each);
      }
    }
    return slow;
  }
};

std::vector<Check> in_turn_from_the_end(const Cases& passing, const Cases& failing) {
  std::vector<Check> checks;
  for (std::size_t index = 0; index < std::max(failing.size(), passing.size()); ++index) {
    if (index < passing.size()) checks.push_back({passing[passing.size() - 1 - index], true});
    if (index < failing.size()) checks.push_back({failing[failing.size() - 1 - index], false});
  }
  return checks;
}

}  // namespace

SortedCases sort_cases(const FailingProgram& program, std::span<Case* const> cases,
                       const RunCases& run) {
  for (Case* each : cases) each->milliseconds = program.source.code.syntax().edit_rules.usual_ms;
  CaseSorter sorter{program, run};
  // A program that hangs on all of the first few is not made to hang on the rest.
  const std::size_t at_first =
      std::min(program.hangs() ? 1 + kMostRetried : SIZE_MAX, cases.size());
  Cases slow = sorter.sort(cases.first(at_first));
  if (slow.size() < kMostRetried) sorter.sort(cases.subspan(at_first));
  for (int round = 1; round < 3 && sorter.failing.empty() && !slow.empty(); ++round)
    slow = sorter.sort(slow);

  // Few edits hit on a long answer by chance, and a short input is quick.
  Cases& failing = sorter.failing;
  std::stable_sort(failing.begin(), failing.end(), [](const Case* left, const Case* right) {
    return std::pair(left->answer.size() < 5, left->input.size() / 200) <
           std::pair(right->answer.size() < 5, right->input.size() / 200);
  });
  std::vector<std::int64_t>& times = sorter.microseconds;
  std::sort(times.begin(), times.end());
  return {failing, in_turn_from_the_end(sorter.passing, failing),
          times.empty() ? std::nullopt : std::optional(times[times.size() / 2])};
}

}  // namespace plegma
