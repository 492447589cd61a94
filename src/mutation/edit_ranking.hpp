// Weighs what speaks for each edit that is being tried. It runs nothing.
#pragma once

#include "mutation/case_pool.hpp"

namespace plegma {

/// With fewer inputs than this, an edit may pass them all by chance.
constexpr std::size_t kWellConfirmed = 25;

struct Check {
  Case* on;
  bool passed_before;  // without the edit
};

struct TriedEdit {
  const Edit* edit;
  const Mutants* build;
  std::vector<std::size_t> switches;  // none if the edit is in the build's source
  std::size_t tried = 0;              // of the checks, in order
  std::size_t fixed = 0;
  std::size_t unfixed = 0;
  std::size_t slow = 0;
  bool is_out = false;
  bool was_judged = false;  // in a build of its own
};

class EditRanking {
 public:
  explicit EditRanking(const OutlinedCode& source) : source_(source) {}

  std::vector<Check> checks;
  std::deque<TriedEdit> candidates;  // likeliest first

  bool has_few_checks() const { return checks.size() < kWellConfirmed; }

  /// Counts the result of the candidate's next check.
  void record(TriedEdit& candidate, bool passes, bool timed_out) const;

  /// The likeliest edit that has passed every check, or null.
  TriedEdit* best_full();

  /// The edit that fixes the most failures and breaks nothing, or null.
  const TriedEdit* best_partial() const;

  /// Whether a partial fix is worth reporting though no second edit completes it.
  static bool stands_alone(const TriedEdit& partial);

  /// The edits on other lines that fix as many failures as `best`, and are about as likely.
  std::vector<Edit> rivals_of(const TriedEdit& best) const;
  static int most_cost_of_rival(const TriedEdit& best);

 private:
  bool is_finished(const TriedEdit& candidate) const;
  bool may_be_luck(const TriedEdit& candidate) const;

  const OutlinedCode& source_;
};

}  // namespace plegma
