#include "stress/schedule.hpp"

#include <algorithm>

namespace plegma {

using Stage = ScheduledInput::Kind;

Schedule::Schedule(const Problem& problem, std::string_view style, std::uint64_t seed)
    : style_(style),
      rng_(seed),
      tests_(problem.tests(style)),
      // Without a solution, a new input has no answer to hold a program to.
      generator_(problem.lack_of(Part::solution) ? Generator()
                                                 : problem.generator().value_or(Generator())),
      size_(generator_.sizes.min) {
  std::stable_partition(tests_.begin(), tests_.end(),
                        [](const TestCase& test) { return test.is_small; });
  for (const Family& family : generator_.families) {
    if (family.generate_with) with_second_.push_back(&family);
  }
}

std::optional<ScheduledInput> Schedule::next() {
  // Large tests may each take seconds, so some generated inputs come before the first.
  constexpr std::uint64_t kBeforeLargeTests = 32;
  constexpr std::uint64_t kBetweenLargeTests = 2;
  const bool has_tests = tests_given_ < tests_.size();
  if (generator_.families.empty()) return has_tests ? std::optional(next_test()) : std::nullopt;
  if (has_tests && tests_[tests_given_].is_small) return next_test();
  if (has_tests && generated_ >= kBeforeLargeTests + kBetweenLargeTests * large_tests_given_) {
    ++large_tests_given_;
    return next_test();
  }
  const bool is_lopsided = ++generated_ % 2 == 0 && !with_second_.empty();
  return is_lopsided && generator_.second ? next_lopsided(*generator_.second) : next_swept();
}

ScheduledInput Schedule::next_test() {
  const TestCase& test = tests_[tests_given_++];
  const Stage kind = test.is_small ? Stage::small_test : Stage::large_test;
  return {test.is_sample ? Stage::sample : kind,
          {test.name, static_cast<int>(generator_.sizes.min), 0, true},
          test.make_input};
}

ScheduledInput Schedule::next_swept() {
  const Range sizes = generator_.searched_sizes();
  const std::uint64_t small_tries = 12 * generator_.families.size() * sweep_;
  if (size_ > sizes.max ||
      tries_at_size_ >= std::max<std::uint64_t>(2, small_tries / (size_ - sizes.min + 3))) {
    tries_at_size_ = 0;
    const bool at_largest = size_ >= sizes.max;
    sweep_ += at_largest ? 1 : 0;
    size_ = at_largest ? sizes.min : std::min(size_ + 1 + size_ / 4, sizes.max);
  }
  ++tries_at_size_;
  family_ = (family_ + 1) % generator_.families.size();
  return generated(Stage::swept, generator_.families[family_], size_);
}

ScheduledInput Schedule::next_lopsided(const Dimension& second) {
  const Family& family = *rng_.pick(with_second_);
  const bool has_large_size = generated_ % 4 == 0;
  const std::uint64_t size =
      has_large_size ? large_in(generator_.sizes) : small_in(generator_.sizes);
  const std::uint64_t value = has_large_size ? small_in(second.values) : large_in(second.values);
  return generated(Stage::lopsided, with_second(family, second, value), size);
}

ScheduledInput Schedule::generated(Stage kind, const Family& family, std::uint64_t size) {
  const Origin origin{family.name, static_cast<int>(size),
                      rng_.below<std::uint64_t>(1'000'000'000)};
  return {kind, origin,
          [family, origin, style = style_] {
            return generate_input(family, origin.size, origin.seed, style);
          },
          generator_.largest_tried.has_value()};
}

std::uint64_t Schedule::small_in(Range range) {
  return rng_.between(range.min, std::min(range.min + 5, range.max));
}

// Every number of binary digits is as likely, up to a count that grows as the search goes on.
// Arrays end at the limit itself, so whatever passes it stops there.
std::uint64_t Schedule::large_in(Range range) {
  std::uint64_t most_digits = 1;
  while (most_digits < 5 + generated_ / 8 && most_digits < 62 &&
         range.max >> (most_digits - 1) != 0)
    ++most_digits;
  const std::uint64_t ceiling =
      std::uint64_t{1} << rng_.between(std::min<std::uint64_t>(3, most_digits), most_digits);
  return std::clamp(rng_.between(ceiling / 2, ceiling), range.min, range.max);
}

}  // namespace plegma
