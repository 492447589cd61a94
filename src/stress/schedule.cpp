#include "stress/schedule.hpp"
#include "util/lookup.hpp"

#include <algorithm>

namespace plegma {

using Stage = ScheduledInput::Kind;

namespace {

/// A lopsided input of a folder's stays this small, as its answer may come from a brute force.
constexpr std::uint64_t kSmallSizes = 20;

std::vector<TestCase> small_ones_first(std::vector<TestCase> tests) {
  std::stable_partition(tests.begin(), tests.end(),
                        [](const TestCase& test) { return test.is_small; });
  return tests;
}

/// With no answers only a crash or a broken limit can show. That is worth a look only if the limits
/// are known.
Generator generator_to_search_with(const Problem& problem) {
  Generator generator = problem.generator().value_or(Generator());
  if (why_no_answers(problem) && generator.largest.empty()) generator.families.clear();
  return generator;
}

}  // namespace

Schedule::Schedule(const Problem& problem, std::string_view style, std::uint64_t seed)
    : style_(style),
      rng_(seed),
      tests_(std::make_shared<const std::vector<TestCase>>(small_ones_first(problem.tests(style)))),
      has_answers_(!why_no_answers(problem)),
      generator_(std::make_shared<const Generator>(generator_to_search_with(problem))),
      sizes_(generator_->searched_sizes()),
      size_(sizes_.min) {
  // The sizes between the smallest and the largest then add little.
  if (!has_answers_) limit_size(std::min(sizes_.max, size_ + kSmallSizes));
}

bool Schedule::keep_to_small_values() {
  only_family_ = generator_->gentle_family();
  return only_family_ != nullptr;
}

std::optional<ScheduledInput> Schedule::next() {
  // Large inputs may each take seconds, so some small ones come before the first.
  constexpr std::uint64_t kBeforeLarge = 32;
  constexpr std::uint64_t kBeforeLargeWithoutAnswers = 8;
  constexpr std::uint64_t kBetweenLarge = 2;
  constexpr std::uint64_t kMostWithoutAnswers = 200;
  const bool has_tests = tests_given_ < tests_->size();
  if (generator_->families.empty()) return has_tests ? std::optional(next_test()) : std::nullopt;
  if (has_tests && (*tests_)[tests_given_].is_small) return next_test();
  const bool has_large = has_tests || full_size_given_ < generator_->largest.size();
  if (has_large && generated_ >= (has_answers_ ? kBeforeLarge : kBeforeLargeWithoutAnswers) +
                                     kBetweenLarge * large_given_) {
    ++large_given_;
    return has_tests ? next_test() : next_full_size();
  }
  if (!has_answers_ && !has_large && generated_ >= kMostWithoutAnswers) return std::nullopt;
  const bool is_lopsided = ++generated_ % 2 == 0 && generator_->second &&
                           any_in(generator_->families, std::mem_fn(&Family::generate_with));
  return is_lopsided ? next_lopsided(*generator_->second) : next_swept();
}

ScheduledInput Schedule::next_full_size() {
  const LargeInput& large = generator_->largest[full_size_given_++];
  const auto [family, size] = large.family_at(large.value);
  ScheduledInput input = generate(Stage::full_size, family, size);
  input.large = &large;
  return input;
}

ScheduledInput Schedule::next_test() {
  const TestCase& test = (*tests_)[tests_given_++];
  const Stage kind = test.is_small ? Stage::small_test : Stage::large_test;
  return {test.is_sample ? Stage::sample : kind,
          {test.name, static_cast<std::int64_t>(generator_->sizes.min), 0, true},
          test.make_input};
}

ScheduledInput Schedule::next_swept() {
  // A failure by the narrow reading of the samples is the surer, so that gets a head start.
  constexpr std::uint64_t kBeforeWider = 40;
  constexpr std::size_t kMostFamiliesCounted = 6;
  const bool is_described = generator_->maker == Generator::Maker::description;
  const std::uint64_t small_tries =
      12 * sweep_ * (is_described ? kMostFamiliesCounted : generator_->families.size());
  if (size_ > sizes_.max ||
      tries_at_size_ >= std::max<std::uint64_t>(2, small_tries / (size_ - sizes_.min + 3))) {
    tries_at_size_ = 0;
    const bool at_largest = size_ >= sizes_.max;
    sweep_ += at_largest ? 1 : 0;
    least_size_ = at_largest ? sizes_.min : size_ + 1;
    size_ = at_largest ? sizes_.min : std::min(size_ + 1 + size_ / 4, sizes_.max);
  }
  ++tries_at_size_;
  // A description gives exactly the size that it is asked for, so the sizes between get turns too.
  const std::uint64_t size = is_described ? rng_.between(least_size_, size_) : size_;
  const std::vector<Family>& wider = generator_->wider_families;
  if (!wider.empty() && generated_ > kBeforeWider && rng_.percent(40))
    return generate(Stage::swept, rng_.pick(wider), size);
  ++turn_;
  return generate(Stage::swept,
                  only_family_ != nullptr ? *only_family_ : generator_->family_in_turn(turn_),
                  size);
}

ScheduledInput Schedule::next_lopsided(const Dimension& second) {
  std::vector<const Family*> families;
  for (const Family& each : generator_->families) {
    if (each.generate_with) families.push_back(&each);
  }
  const Family* const gentle = generator_->gentle_family();
  const bool is_gentle = gentle != nullptr && (only_family_ != nullptr || rng_.percent(50));
  const Family& family = is_gentle ? *gentle : *rng_.pick(families);
  const bool has_large_size = generated_ % 4 == 0;
  const std::uint64_t size = has_large_size ? large_in(sizes_) : small_in(sizes_);
  const std::uint64_t value = has_large_size ? small_in(second.values) : large_in(second.values);
  return generate(Stage::lopsided, with_second(family, second, value), size);
}

ScheduledInput Schedule::generate(Stage kind, const Family& family, std::uint64_t size) {
  const Origin origin{family.name, static_cast<std::int64_t>(size),
                      rng_.below<std::uint64_t>(1'000'000'000)};
  return {kind, origin,
          [family, origin, style = style_] {
            return generate_input(family, origin.size, origin.seed, style);
          },
          generator_->maker != Generator::Maker::built_in};
}

std::uint64_t Schedule::small_in(Range range) {
  return rng_.between(range.min, std::min(range.min + 5, range.max));
}

// Every number of binary digits is as likely, up to a count that grows as the search goes on.
// Arrays end at the limit itself, so whatever passes it stops there.
std::uint64_t Schedule::large_in(Range range) {
  if (generator_->maker != Generator::Maker::built_in)
    return rng_.between(range.min, std::min(range.min + kSmallSizes, range.max));
  std::uint64_t most_digits = 1;
  while (most_digits < 5 + generated_ / 8 && most_digits < 62 &&
         range.max >> (most_digits - 1) != 0)
    ++most_digits;
  const std::uint64_t ceiling =
      std::uint64_t{1} << rng_.between(std::min<std::uint64_t>(3, most_digits), most_digits);
  return std::clamp(rng_.between(ceiling / 2, ceiling), range.min, range.max);
}

}  // namespace plegma
