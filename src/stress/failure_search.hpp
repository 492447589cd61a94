// Looks for an input on which a program fails.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <unordered_set>

#include "languages/reports/fault.hpp"
#include "stress/schedule.hpp"
#include "stress/shrinker.hpp"

namespace plegma {

struct SearchOptions {
  std::uint64_t seed;
  double seconds;
  int threads;
};

/// One of the generator's largest inputs, as it was tried.
struct FullSizeRun {
  LargeInput input;
  std::uint64_t seed;
  bool was_compared = false;  // with an answer
  bool was_checked = false;   // by the checked build, to its end
};

struct SearchResult {
  std::optional<Counterexample> found;
  Origin origin;  // of what was found
  std::optional<FullSizeRun> found_at_full_size;
  std::vector<Fault> faults;  // if only the checked build shows anything wrong with it
  std::uint64_t inputs_tried = 0;

  /// Of those that the generator wrote. Only the usable ones were tried.
  std::uint64_t usable_inputs = 0;
  std::uint64_t illegal_inputs = 0;
  std::uint64_t unanswered_inputs = 0;  // on which the reference fails
  std::optional<std::string> shortest_unanswered;
  bool kept_to_small_values = false;  // as the reference was too slow on large ones
  bool has_more_to_try = true;        // larger inputs, given more time
  std::vector<Text> kinds_not_made;   // at full size, as no legal one was found

  /// What the program passed.
  std::optional<Text> note_on_a_pass;  // the checker's first
  std::size_t tests_passed = 0;
  std::size_t test_count = 0;
  std::int64_t largest_size = 0;  // with every dimension in step; 0 if there was none
  std::int64_t largest_compared_size = 0;
  std::vector<FullSizeRun> full_size;        // in the generator's order
  std::unordered_set<std::uint64_t> passed;  // the inputs' hashes
};

/// Tries the inputs of a Schedule, none twice, and reports the earliest that fails.
/// A time-out says less than any other failure, so after one the search goes on for a while, among
/// inputs on which the program is quick. `on_progress` is called by one thread at a time.
SearchResult search_for_failure(const Tester& tester, const SearchOptions& options,
                                const std::function<void(std::uint64_t inputs_tried)>& on_progress);

/// For a problem that cannot tell which edits are legal: replaces what was found by the shortest
/// input that fails in the same way, of those that the generator makes at smaller sizes.
void lower_size(const Tester& tester, SearchResult& search, const SearchOptions& options,
                const std::function<void(std::size_t bytes)>& on_progress);

}  // namespace plegma
