// How long some work may still go on.
//
// The clock is moved by the CPU time of the programs that are run, and not by the time of day. It
// shows what an idle machine would have taken, so a busy one finds the same and only takes longer.
// Runs that are side by side count once, so more cores get more done.
#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

#include "util/parallel.hpp"

namespace plegma {

/// For one thread. `side_by_side` shares one among several.
class Deadline {
 public:
  explicit Deadline(double seconds) : seconds_left_(seconds) {}

  /// An earlier deadline for one step, so that the later steps get their turn. What the step spends
  /// is spent here too. It must not outlive this one.
  Deadline within(double seconds) {
    Deadline step(seconds);
    step.whole_ = this;
    return step;
  }

  double seconds_left() const {
    return whole_ == nullptr ? seconds_left_ : std::min(seconds_left_, whole_->seconds_left());
  }
  bool has_passed() const { return seconds_left() <= 0; }

  void spend(double seconds) {
    seconds_left_ -= seconds;
    if (whole_ != nullptr) whole_->spend(seconds);
  }

  /// Starting a program costs a little besides its own time.
  void spend_on_run(std::int64_t milliseconds) {
    constexpr double kSecondsToStart = 0.006;
    spend(static_cast<double>(milliseconds) / 1000 + kSecondsToStart);
  }

 private:
  double seconds_left_;
  Deadline* whole_ = nullptr;
};

/// Calls job(index, own) for each index below `count`, on up to so many threads. Each job gets a
/// deadline of its own that ends with this one, and the longest job's time is then spent here.
template <class Job>
void side_by_side(Deadline& deadline, std::size_t count, int threads, Job job) {
  const double at_first = deadline.seconds_left();
  std::vector<Deadline> own(count, Deadline(at_first));
  in_parallel(count, threads, [&](std::size_t index) { job(index, own[index]); });
  double least_left = at_first;
  for (const Deadline& each : own) least_left = std::min(least_left, each.seconds_left());
  deadline.spend(at_first - least_left);
}

}  // namespace plegma
