#include "judge/shrinker.hpp"

#include <unordered_set>

#include "base/hash.hpp"
#include "base/stopwatch.hpp"
#include "problem/in_memory.hpp"

namespace plegma {

void shrink(const Tester& tester, Counterexample& example, double seconds,
            const std::function<void(std::size_t)>& on_progress) {
  const Stopwatch stopwatch;
  const Problem& problem = tester.problem;
  std::unordered_set<std::uint64_t> tried{stable_hash(example.input)};
  const auto adopt_if_it_fails = [&](std::string input) {
    if (!tried.insert(stable_hash(input)).second || subtasks_of(problem, input).empty())
      return false;
    TestResult result = tester.test(input);
    if (result.verdict != example.result.verdict) return false;
    example.input = std::move(input);
    example.result = std::move(result);
    return true;
  };
  // After a success the pass goes on from the same place, as the steps before it have just failed.
  for (bool improved = true; std::exchange(improved, false);) {
    std::vector<Candidate> steps = problem.simpler_inputs(example.input, tester.style);
    for (std::size_t place = 0; place < steps.size();) {
      if (stopwatch.seconds() > seconds) return;
      on_progress(example.input.size());
      if (adopt_if_it_fails(steps[place]())) {
        improved = true;
        steps = problem.simpler_inputs(example.input, tester.style);
      } else {
        ++place;
      }
    }
  }
  example.fully_shrunk = true;
}

}  // namespace plegma
