#include "judge/head_start.hpp"

#include <atomic>
#include <map>
#include <mutex>

#include "judge/parallel.hpp"
#include "problem/in_memory.hpp"

namespace plegma {
namespace {

class TestCrew {
 public:
  explicit TestCrew(const HeadStart& plan) : plan_(plan) {}

  std::size_t run() && {
    in_parallel(std::min<std::size_t>(plan_.jobs, end_), [this](std::size_t) {
      try {
        for (std::size_t index = next_++; index < end_; index = next_++)
          settle(index, attempt(index));
      } catch (...) {
        const std::lock_guard lock(mutex_);
        end_ = 0;
        throw;
      }
    });
    return reported_;
  }

 private:
  /// Nothing if the test must be run alone.
  std::optional<Attempt> attempt(std::size_t index) {
    const TestCase& test = plan_.tests[index];
    Resources limits = plan_.tester.resources;
    limits.seconds /= 3;
    try {
      std::string input = test.make_input();
      Attempt made{stake_of(plan_.tester.problem, test, input), {}, {}};
      if (const std::lock_guard lock(mutex_); !plan_.is_worth_running(test, made.stake))
        return made;
      made.result = plan_.tester.test(test, input, {limits, [&] { return index >= end_; }});
      return made.result.failed() ? std::nullopt : std::optional(std::move(made));
    } catch (const Error&) {
      return std::nullopt;
    }
  }

  void settle(std::size_t index, std::optional<Attempt> made) {
    const std::lock_guard lock(mutex_);
    if (index >= end_) return;
    if (!made) {
      end_ = index;
      return;
    }
    waiting_.emplace(index, std::move(*made));
    for (; reported_ < end_ && waiting_.contains(reported_); ++reported_)
      plan_.on_attempt(plan_.tests[reported_], std::move(waiting_.extract(reported_).mapped()));
  }

  const HeadStart& plan_;
  std::atomic<std::size_t> next_ = 0;
  std::atomic<std::size_t> end_ = plan_.tests.size();  // of the tests that are still wanted

  std::mutex mutex_;  // guards the rest, the callbacks, and changes to `end_`
  std::size_t reported_ = 0;
  std::map<std::size_t, Attempt> waiting_;  // for an earlier test to end
};

}  // namespace

std::size_t run_side_by_side(const HeadStart& plan) {
  return TestCrew(plan).run();
}

}  // namespace plegma
