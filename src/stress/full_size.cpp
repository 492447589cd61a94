#include "stress/full_size.hpp"

#include <mutex>

#include "util/core/stopwatch.hpp"
#include "judge/checked_build.hpp"
#include "util/lookup.hpp"
#include "util/parallel.hpp"

namespace plegma {
namespace {

constexpr double kSecondsForARun = 3;
constexpr double kSecondsForLowering = 1.5;

CheckedRun run_for_faults(const CheckedBuild& build, std::string_view input) {
  CheckedRun checked = build.run(input, kSecondsForARun);
  std::erase_if(checked.faults, std::not_fn(std::mem_fn(&Fault::is_undefined_behaviour)));
  return checked;
}

struct FaultyRun {
  std::uint64_t value;  // of the input's dimension
  std::string input;
  std::vector<Fault> faults;
};

/// Looks for the lowest value of the input's dimension, below `failing`, at which it still fails.
/// `fails` gets each legal input with its value, and keeps those that it accepts. The bisection is
/// by ratio, to within 2%, so that most of its inputs are small and quick.
void lower_dimension(const Problem& problem, const FullSizeRun& large, std::uint64_t failing,
                     const std::function<bool(std::uint64_t, std::string)>& fails) {
  const Stopwatch stopwatch;
  std::uint64_t passed = std::max<std::uint64_t>(large.input.dimension.values.min, 1) - 1;
  while (failing > passed + 1 + passed / 50 && stopwatch.seconds() < kSecondsForLowering) {
    const auto middle = std::clamp(static_cast<std::uint64_t>(std::sqrt(1.0 * passed * failing)),
                                   passed + 1, failing - 1);
    try {
      std::string input = generate_input(large.input, large.seed, middle);
      (problem.is_legal(input) && fails(middle, std::move(input)) ? failing : passed) = middle;
    } catch (const NoInput&) {
      passed = middle;
    }
  }
}

/// The smallest input of the same kind that shows the same fault, of those that are short enough
/// to read. An overflow often needs only the large values.
FaultyRun smaller_run(const Tester& tester, const CheckedBuild& build, const FullSizeRun& large,
                      FaultyRun run) {
  constexpr std::uint64_t kLargestRead = 100;
  lower_dimension(tester.problem, large, std::min(run.value, kLargestRead),
                  [&](std::uint64_t value, std::string input) {
                    if (input.size() >= run.input.size()) return false;
                    std::vector<Fault> faults = run_for_faults(build, input).faults;
                    if (faults.empty() || faults.front().line != run.faults.front().line)
                      return false;
                    run = {value, std::move(input), std::move(faults)};
                    return true;
                  });
  return run;
}

}  // namespace

bool has_full_size_checks(const Tester& tester) {
  const SourceLanguage* const language = tester.program.language();
  return language != nullptr && language->is_native() &&
         !tester.problem.generator().value_or(Generator()).largest.empty();
}

void check_at_full_size(const Tester& tester, SearchResult& search, const SearchOptions& options,
                        const std::function<void(const Text&)>& on_progress) {
  constexpr std::size_t kAlwaysTried = 2;
  if (search.full_size.empty()) return;
  const Stopwatch stopwatch;
  // The library's debug mode checks that a searched range is sorted, which is far too slow here.
  const CheckedBuild build(tester, {.is_optimised = true, .checks_library_rules = false});
  if (!build.is_built()) return;
  std::mutex mutex;  // guards the next, and the progress
  std::map<std::size_t, FaultyRun> found;
  in_parallel(search.full_size.size(), options.threads, [&](std::size_t index) {
    FullSizeRun& large = search.full_size[index];
    std::unique_lock lock(mutex);
    if (!found.empty() || (index >= kAlwaysTried && stopwatch.seconds() > options.seconds)) return;
    on_progress(large.input.kind);
    lock.unlock();
    std::string input = generate_input(large.input, large.seed);
    auto [run, faults] = run_for_faults(build, input);
    large.was_checked = run.report.broken == RunReport::Limit::none;
    lock.lock();
    if (!faults.empty()) found[index] = {large.input.value, std::move(input), std::move(faults)};
  });
  if (found.empty()) return;
  const FullSizeRun& large = search.full_size[found.begin()->first];
  auto [value, input, faults] = smaller_run(tester, build, large, std::move(found.begin()->second));
  const auto [family, size] = large.input.family_at(value);
  search.origin = {family.name, size, large.seed};
  if (value == large.input.value) search.found_at_full_size = large;
  TestResult result = tester.test(input);
  if (!result.failed()) search.faults = std::move(faults);
  search.found = Counterexample{std::move(input), std::move(result)};
}

void lower_full_size(const Tester& tester, SearchResult& search, int threads,
                     const std::function<void(std::size_t)>& on_progress) {
  constexpr double kSecondsForShrinking = 1.5;
  if (!search.found || !search.found_at_full_size) return;
  Counterexample& example = *search.found;
  LargeInput& large = search.found_at_full_size->input;
  const std::uint64_t seed = search.found_at_full_size->seed;
  const auto fails = [&](std::uint64_t value, std::string input) {
    on_progress(example.input.size());
    TestResult result = tester.test(input);
    if (result.verdict != example.result.verdict) return false;
    const auto [family, size] = large.family_at(value);
    example = {std::move(input), std::move(result)};
    search.origin = {family.name, size, seed};
    large = {family.description, large.dimension, value, large.family_at};
    return true;
  };
  lower_dimension(tester.problem, *search.found_at_full_size, large.value, fails);
  Counterexample shorter = example;
  if (shorter.input.size() > kLongestInputInFull)
    shrink(tester, shorter, {kSecondsForShrinking, threads}, on_progress);
  if (shorter.input.size() > kLongestInputInFull) return;
  example = std::move(shorter);
  search.found_at_full_size.reset();
}

}  // namespace plegma
