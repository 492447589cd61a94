#include "tools/judging/hunt.hpp"

#include <sched.h>

#include <algorithm>
#include <chrono>
#include <exception>
#include <mutex>
#include <thread>
#include <unordered_set>

#include "model/suite.hpp"
#include "tools/process/interruption.hpp"

namespace plegma {
namespace {

class Deadline {
 public:
  explicit Deadline(double seconds) : allowed_(seconds) {}
  bool has_passed() const { return std::chrono::steady_clock::now() - start_ > allowed_; }

 private:
  std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
  std::chrono::duration<double> allowed_;
};

/// Sweeps from the smallest size to the largest, again and again, with the families in rotation.
/// Small inputs are cheap and make the best counterexamples, so they get the most tries.
class Schedule {
 public:
  Schedule(const Testing& testing, std::uint64_t seed) : testing_(testing), rng_(seed) {}

  Origin next() {
    const std::uint64_t small_tries = 12 * testing_.families.size() * sweep_;
    if (tries_ >= std::max<std::uint64_t>(2, small_tries / (size_ - testing_.sizes.min + 3))) {
      tries_ = 0;
      const bool at_largest = size_ == testing_.sizes.max;
      sweep_ += at_largest ? 1 : 0;
      size_ = at_largest ? testing_.sizes.min : std::min(size_ + 1 + size_ / 4, testing_.sizes.max);
    }
    ++tries_;
    family_ = (family_ + 1) % testing_.families.size();
    return {&testing_.families[family_], static_cast<int>(size_),
            rng_.below<std::uint64_t>(1'000'000'000)};
  }

 private:
  const Testing& testing_;
  Rng rng_;
  std::uint64_t size_ = testing_.sizes.min;
  std::uint64_t tries_ = 0;
  std::uint64_t sweep_ = 1;
  std::size_t family_ = 0;
};

int usable_cores() {
  cpu_set_t cores;
  return sched_getaffinity(0, sizeof cores, &cores) == 0 ? CPU_COUNT(&cores) : 1;
}

}  // namespace

HuntResult hunt(const Contestant& contestant, std::uint64_t seed, double seconds,
                const std::function<void(std::uint64_t, int)>& on_progress) {
  const Deadline deadline(seconds);
  std::mutex mutex;  // guards the four below
  Schedule schedule(contestant.problem.testing, seed);
  HuntResult result;
  std::uint64_t earliest_failure = UINT64_MAX;
  std::exception_ptr error;

  const auto try_inputs = [&] {
    std::unique_lock lock(mutex);
    while (!result.found && !error && (result.inputs_tried == 0 || !deadline.has_passed())) {
      const std::uint64_t number = ++result.inputs_tried;
      const Origin origin = schedule.next();
      on_progress(number, origin.size);
      lock.unlock();
      std::string input =
          generate_input(*origin.family, origin.size, origin.seed, contestant.style);
      Trial trial = contestant.attempt(input);
      lock.lock();
      if (trial.failed() && number < earliest_failure) {
        earliest_failure = number;
        result.found = Counterexample{origin, std::move(input), std::move(trial)};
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
  std::vector<std::thread> helpers(usable_cores() - 1);
  for (std::thread& helper : helpers) helper = std::thread(work);
  work();
  for (std::thread& helper : helpers) helper.join();
  if (error) std::rethrow_exception(error);
  if (result.found) result.inputs_tried = earliest_failure;
  return result;
}

void shrink(const Contestant& contestant, Counterexample& example, double seconds,
            const std::function<void(std::size_t)>& on_progress) {
  const Deadline deadline(seconds);
  const Problem& problem = contestant.problem;
  std::unordered_set<std::uint64_t> tried{stable_hash(example.input)};
  const auto adopt_if_it_fails = [&](std::string input) {
    if (!tried.insert(stable_hash(input)).second || subtasks_of(problem, input).empty())
      return false;
    Trial trial = contestant.attempt(input);
    if (trial.outcome != example.trial.outcome) return false;
    example.input = std::move(input);
    example.trial = std::move(trial);
    return true;
  };
  // After a success the pass goes on from the same place, as the steps before it have just failed.
  for (bool improved = true; std::exchange(improved, false);) {
    std::vector<Candidate> steps = problem.testing.simpler_inputs(example.input, contestant.style);
    for (std::size_t place = 0; place < steps.size();) {
      throw_if_interrupted();
      if (deadline.has_passed()) return;
      on_progress(example.input.size());
      if (adopt_if_it_fails(steps[place]())) {
        improved = true;
        steps = problem.testing.simpler_inputs(example.input, contestant.style);
      } else {
        ++place;
      }
    }
  }
  example.fully_shrunk = true;
}

}  // namespace plegma
