// A limit on how long a solver may work where it cannot promise to finish.
#pragma once

#include <chrono>
#include <functional>
#include <string_view>
#include <utility>

#include "kit/error.hpp"

namespace plegma {

class Budget {
 public:
  static constexpr double kDefaultSeconds = 10;
  using Progress = std::function<void(double seconds_used, double seconds_allowed)>;

  /// The clock starts at the first `check`, so that waiting for input is not counted.
  explicit Budget(double seconds = kDefaultSeconds, Progress progress = {})
      : seconds_(seconds), progress_(std::move(progress)) {}

  /// Reports progress, and throws GaveUp once the time is spent.
  void check() {
    const Clock::time_point now = Clock::now();
    if (!std::exchange(started_, true)) start_ = now;
    const double used = std::chrono::duration<double>(now - start_).count();
    if (progress_) progress_(used, seconds_);
    if (used < seconds_) return;
    throw GaveUp(
        say({"gave up: the time budget ran out before the answer was certain; "
             "a larger --time-budget may reach it",
             "ο διαθέσιμος χρόνος τελείωσε πριν βρεθεί βέβαιη απάντηση· "
             "ίσως αρκεί μεγαλύτερο --time-budget"}));
  }

 private:
  using Clock = std::chrono::steady_clock;
  double seconds_;
  Progress progress_;
  bool started_ = false;
  Clock::time_point start_;
};

}  // namespace plegma
