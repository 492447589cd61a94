// The order in which inputs are tried in a search for a failure. The seed alone decides it:
//
//   1. the samples, and then the suite's small tests;
//   2. generated inputs, with a large one now and then until none is left. Those are the suite's
//      large tests, and then the largest inputs that the constraints allow.
//
// Generated inputs sweep from the smallest size to the largest, again and again. Small ones are
// cheap and make the best counterexamples, so they get the most tries. Where the generator has a
// second dimension, every other input is large in one dimension and small in the other.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "model/problem.hpp"

namespace plegma {

/// What is needed to make an input again. A test of the suite is a family of one.
struct Origin {
  std::string family;
  std::int64_t size = 0;
  std::uint64_t seed = 0;
  bool is_test = false;
};

struct ScheduledInput {
  enum class Kind { sample, small_test, large_test, swept, lopsided, full_size };

  Kind kind;
  Origin origin;
  std::function<std::string()> make;  // may throw NoInput
  bool may_be_illegal = false;
  const LargeInput* large = nullptr;  // if it is of full size; it lives as long as the schedule
};

/// A copy goes on as the original will, and is cheap to make.
class Schedule {
 public:
  Schedule(const Problem& problem, std::string_view style, std::uint64_t seed);

  /// It ends only for a problem that has no generator, or no solution.
  std::optional<ScheduledInput> next();

  /// From now on no sweep goes past this size.
  void limit_size(std::uint64_t size) { sizes_.max = size; }

  /// From now on only the family with small values is swept. False if there is none.
  bool keep_to_small_values();

  std::size_t test_count() const { return tests_->size(); }
  const Generator& generator() const { return *generator_; }
  /// How many small inputs it has had that make.
  std::uint64_t generated() const { return generated_; }

 private:
  ScheduledInput next_test();
  ScheduledInput next_full_size();
  ScheduledInput next_swept();
  ScheduledInput next_lopsided(const Dimension& second);
  ScheduledInput generate(ScheduledInput::Kind kind, const Family& family, std::uint64_t size);
  std::uint64_t small_in(Range range);
  std::uint64_t large_in(Range range);

  std::string_view style_;
  Rng rng_;
  std::shared_ptr<const std::vector<TestCase>> tests_;  // the small ones first
  const bool has_answers_;
  std::shared_ptr<const Generator> generator_;  // with no families, if the problem has none
  Range sizes_;                                 // that are swept
  const Family* only_family_ = nullptr;
  std::size_t tests_given_ = 0;
  std::size_t full_size_given_ = 0;
  std::size_t large_given_ = 0;  // of both kinds
  std::uint64_t generated_ = 0;

  std::uint64_t sweep_ = 1;
  std::uint64_t size_;
  std::uint64_t least_size_ = size_;  // of those that the sweep's last step has passed over
  std::uint64_t tries_at_size_ = 0;
  std::uint64_t turn_ = 0;  // of the families
};

}  // namespace plegma
