#include "judge/failure_search.hpp"

#include <algorithm>
#include <exception>
#include <mutex>
#include <thread>

#include "base/lookup.hpp"
#include "base/stopwatch.hpp"

namespace plegma {
namespace {

/// Sweeps from the smallest size to the largest, again and again, with the families in rotation.
/// Small inputs are cheap and make the best counterexamples, so they get the most tries.
class Schedule {
 public:
  Schedule(const Generator& generator, std::uint64_t seed) : generator_(generator), rng_(seed) {}

  Origin next() {
    const Range sizes = generator_.sizes;
    const std::uint64_t small_tries = 12 * generator_.families.size() * sweep_;
    if (tries_ >= std::max<std::uint64_t>(2, small_tries / (size_ - sizes.min + 3))) {
      tries_ = 0;
      const bool at_largest = size_ == sizes.max;
      sweep_ += at_largest ? 1 : 0;
      size_ = at_largest ? sizes.min : std::min(size_ + 1 + size_ / 4, sizes.max);
    }
    ++tries_;
    family_ = (family_ + 1) % generator_.families.size();
    return {generator_.families[family_].name, static_cast<int>(size_),
            rng_.below<std::uint64_t>(1'000'000'000)};
  }

 private:
  const Generator& generator_;
  Rng rng_;
  std::uint64_t size_ = generator_.sizes.min;
  std::uint64_t tries_ = 0;
  std::uint64_t sweep_ = 1;
  std::size_t family_ = 0;
};

}  // namespace

SearchResult search_for_failure(const Tester& tester, const SearchOptions& options,
                                const std::function<void(std::uint64_t, int)>& on_progress) {
  const Stopwatch stopwatch;
  const Generator generator = generator_of(tester.problem);
  std::mutex mutex;  // guards the four below
  Schedule schedule(generator, options.seed);
  SearchResult search;
  std::uint64_t earliest_failure = UINT64_MAX;
  std::exception_ptr error;

  const auto try_inputs = [&] {
    std::unique_lock lock(mutex);
    while (!search.found && !error &&
           (search.inputs_tried == 0 || stopwatch.seconds() <= options.seconds)) {
      const std::uint64_t number = ++search.inputs_tried;
      const Origin origin = schedule.next();
      on_progress(number, origin.size);
      lock.unlock();
      std::string input = generate_input(*find_by(generator.families, &Family::name, origin.family),
                                         origin.size, origin.seed, tester.style);
      TestResult result = tester.test(input);
      lock.lock();
      if (result.failed() && number < earliest_failure) {
        earliest_failure = number;
        search.found = Counterexample{std::move(input), std::move(result)};
        search.origin = origin;
      }
    }
  };
  const auto work = [&] {
    try {
      try_inputs();
    } catch (...) {
      const std::lock_guard lock(mutex);
      error = std::current_exception();
    }
  };
  std::vector<std::thread> helpers(options.threads - 1);
  for (std::thread& helper : helpers) helper = std::thread(work);
  work();
  for (std::thread& helper : helpers) helper.join();
  if (error) std::rethrow_exception(error);
  if (search.found) search.inputs_tried = earliest_failure;
  return search;
}

}  // namespace plegma
