// Makes a schedule's next small inputs before their turn, and sifts them together. It changes only
// how long a search takes, and not what it tries or finds.
#pragma once

#include <deque>
#include <unordered_set>

#include "stress/schedule.hpp"
#include "stress/sieve.hpp"

namespace plegma {

class Lookahead {
 public:
  struct Foreseen {
    std::optional<std::string> input{};  // if it has been made
    bool passes = false;
  };

  Lookahead(const Tester& tester, int threads, std::function<bool()> is_cancelled)
      : sieve_(tester, threads, std::move(is_cancelled)), threads_(threads) {}

  /// What is known of the input that the schedule will give next. Call it once before each.
  /// `seen` has the hashes of those that need no try.
  Foreseen take(const Schedule& schedule, const std::unordered_set<std::uint64_t>& seen,
                double seconds_left);

  /// For when the schedule has been changed.
  void forget() { ahead_.clear(); }

 private:
  void look(Schedule schedule, const std::unordered_set<std::uint64_t>& seen);
  bool is_worth_making(const ScheduledInput& input) const;
  std::optional<std::string> made_if_short(const ScheduledInput& input);

  Sieve sieve_;
  const int threads_;
  std::deque<Foreseen> ahead_;
  std::size_t reach_ = 64;              // how many inputs a look takes
  double seconds_for_each_ = 0;         // in the last look
  std::int64_t long_size_ = INT64_MAX;  // from which a sweep's inputs are too long for a batch
};

}  // namespace plegma
