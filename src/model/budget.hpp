// A limit on how long a solver may work where it cannot promise to finish.
#pragma once

#include <functional>
#include <optional>
#include <utility>

#include "util/core/stopwatch.hpp"
#include "util/error.hpp"

namespace plegma {

/// Does two jobs, at once if there is a core to spare. Only the first may throw.
using DoBoth = void (*)(const std::function<void()>&, const std::function<void()>&);

class Budget {
 public:
  static constexpr double kDefaultSeconds = 10;
  using Progress = std::function<void(double seconds_used, double seconds_allowed)>;

  /// The clock starts at the first `check`, so that waiting for input is not counted.
  explicit Budget(double seconds = kDefaultSeconds, Progress progress = {})
      : seconds_(seconds), progress_(std::move(progress)) {}

  /// Reports progress, and throws GaveUp once the time is spent.
  void check() {
    if (!stopwatch_) stopwatch_.emplace();
    const double used = stopwatch_->seconds();
    if (progress_) progress_(used, seconds_);
    if (used < seconds_) return;
    throw GaveUp(say({"gave up: the time budget ran out before the answer was certain",
                      "ο διαθέσιμος χρόνος τελείωσε πριν βρεθεί βέβαιη απάντηση"}));
  }

  DoBoth do_both = nullptr;  // null if all the work must stay on this thread

 private:
  double seconds_;
  Progress progress_;
  std::optional<Stopwatch> stopwatch_;
};

}  // namespace plegma
