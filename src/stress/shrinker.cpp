#include "stress/shrinker.hpp"

#include <unordered_map>

#include "util/core/stopwatch.hpp"
#include "stress/sieve.hpp"
#include "util/hash.hpp"
#include "util/lookup.hpp"
#include "util/parallel.hpp"

namespace plegma {
namespace {

using Progress = std::function<void(std::size_t)>;

class Shrinker {
 public:
  Shrinker(const Tester& tester, const ShrinkOptions& options, const Resources& limits,
           const Progress& on_progress)
      : tester_(tester),
        options_(options),
        on_progress_(on_progress),
        useless_(options.passed),
        overrides_{limits, [this] { return is_late(); }},
        sieve_(tester, options.threads, overrides_.is_cancelled) {}

  Counterexample run(Counterexample example) {
    needs_answers_ =
        example.result.verdict == Verdict::wrong_answer || tester_.problem.can_judge(example.input);
    // After a success the pass goes on from the same place, as the earlier steps have just failed.
    for (bool improved = true; std::exchange(improved, false);) {
      useless_.insert(stable_hash(example.input));
      sifted_until_ = 0;
      std::vector<Candidate> steps = tester_.problem.simpler_inputs(example.input, tester_.style);
      for (std::size_t place = 0; place < steps.size();) {
        example.needs_its_size = near_misses_ >= kEnoughNearMisses;
        if (is_late() || example.needs_its_size) return example;
        on_progress_(example.input.size());
        if (place >= sifted_until_ && example.input.size() <= BatchedProgram::kMostBytes)
          sift(steps, place);
        if (!try_some(steps, place, example)) continue;
        sifted_until_ = misses_ = 0;
        improved = true;
        useless_.insert(stable_hash(example.input));
        steps = tester_.problem.simpler_inputs(example.input, tester_.style);
      }
    }
    example.fully_shrunk = !is_late();
    return example;
  }

 private:
  /// A slow method's input stays large however long it is shrunk, and each step takes the limit.
  static constexpr int kEnoughNearMisses = 2;

  struct Try {
    std::size_t place;
    std::string input;
    std::uint64_t hash;
    TestResult result{};
  };

  bool is_late() const {
    return stopwatch_.seconds() > options_.seconds || tries_made_ >= options_.most_tries;
  }

  bool is_near_miss(const Try& step) const {
    constexpr std::size_t kReadableBytes = 200;
    const double limit = overrides_.limits.value_or(tester_.resources).seconds;
    return step.input.size() > kReadableBytes && !step.result.failed() &&
           static_cast<double>(step.result.time_ms) >= 500 * limit;
  }

  /// After a few steps that the program passes, many more are likely.
  void sift(const std::vector<Candidate>& steps, std::size_t place) {
    constexpr std::size_t kLeastMisses = 6;
    constexpr std::size_t kMostSteps = 512;
    if (misses_ < kLeastMisses || !sieve_.is_useful()) return;
    std::map<std::uint64_t, std::string> coming;
    for (; place < steps.size() && coming.size() < std::min(4 * misses_, kMostSteps); ++place) {
      std::string input = steps[place]();
      const std::uint64_t hash = stable_hash(input);
      if (useless_.contains(hash) || spare_.contains(hash)) continue;
      if (tester_.problem.is_external(Part::validator) || tester_.problem.is_legal(input))
        coming.emplace(hash, std::move(input));
    }
    sifted_until_ = place;
    if (coming.size() < kLeastMisses) return;
    std::vector<const std::string*> inputs;
    inputs.reserve(coming.size());
    for (const auto& [hash, input] : coming) inputs.push_back(&input);
    const std::vector<bool> passes = sieve_.passes(inputs);
    for (std::size_t index = 0; index < inputs.size(); ++index) {
      if (passes[index]) spare_[stable_hash(*inputs[index])] = {Verdict::accepted};
    }
  }

  /// Runs the next few steps at once, and adopts the first that fails in the same way, as a single
  /// thread would. `place` moves to that step, or else past them all.
  bool try_some(const std::vector<Candidate>& steps, std::size_t& place, Counterexample& example) {
    const bool validates_in_parallel =
        tester_.problem.is_external(Part::solution) || tester_.problem.is_external(Part::validator);
    std::vector<Try> tries;
    for (; place < steps.size() && std::ssize(tries) < options_.threads && !is_late(); ++place) {
      std::string input = steps[place]();
      const std::uint64_t hash = stable_hash(input);
      if (useless_.contains(hash) || find_by(tries, &Try::hash, hash) != nullptr) continue;
      if (!validates_in_parallel && !tester_.problem.is_legal(input)) {
        useless_.insert(hash);
      } else {
        tries.push_back({place, std::move(input), hash});
      }
    }
    in_parallel(tries.size(), [&](std::size_t number) {
      Try& each = tries[number];
      const Problem& problem = tester_.problem;
      const auto known = spare_.find(each.hash);
      if (known == spare_.end() && validates_in_parallel &&
          (!problem.is_legal(each.input) || (needs_answers_ && !problem.can_judge(each.input))))
        return;
      each.result = known != spare_.end() ? known->second : tester_.test(each.input, overrides_);
    });

    tries_made_ += tries.size();
    bool adopted = false;
    for (Try& each : tries) {
      if (each.result.verdict != example.result.verdict) {
        useless_.insert(each.hash);
        misses_ += each.result.verdict == Verdict::accepted ? 1 : 0;
        near_misses_ += example.result.verdict == Verdict::time_limit && is_near_miss(each) ? 1 : 0;
      } else if (std::exchange(adopted, true)) {
        spare_[each.hash] = std::move(each.result);
      } else {
        place = each.place;
        example.input = std::move(each.input);
        example.result = std::move(each.result);
      }
    }
    return adopted;
  }

  const Tester& tester_;
  const ShrinkOptions& options_;
  const Progress& on_progress_;
  const Stopwatch stopwatch_{};
  std::unordered_set<std::uint64_t> useless_;            // illegal, passed, or already behind us
  std::unordered_map<std::uint64_t, TestResult> spare_;  // found before its turn
  std::size_t tries_made_ = 0;
  int near_misses_ = 0;
  /// A reference may state a promise by failing, so an input that it has answered keeps an answer.
  bool needs_answers_ = true;
  RunOverrides overrides_;
  Sieve sieve_;
  std::size_t misses_ = 0;        // steps that passed, since the last one that was taken
  std::size_t sifted_until_ = 0;  // a place among the steps
};

/// Each failing step runs until the limit, which leaves time for only a few. But an endless loop or
/// recursion breaks any limit. So first shrink under a low one, and see if the result breaks the
/// real one.
Counterexample shrink_broken_limit(const Tester& tester, const Counterexample& example,
                                   const ShrinkOptions& options, const Progress& on_progress) {
  const Stopwatch stopwatch;
  const Verdict verdict = example.result.verdict;
  Resources low =
      verdict == Verdict::time_limit ? with_short_time(tester.resources, 0) : tester.resources;
  if (verdict == Verdict::memory_limit) low.memory_mb = std::min(low.memory_mb, 24);
  if (verdict == Verdict::output_limit) low.output_mb = 1;
  ShrinkOptions part = options;
  Counterexample best = example;
  // A program that hangs on some large input may also come near the low limit on the others.
  for (bool goes_on = true; goes_on;) {
    part.seconds = options.seconds / 2 - stopwatch.seconds();
    Counterexample quick = Shrinker(tester, part, low, on_progress).run(best);
    const bool is_smaller = quick.input != best.input;
    if (is_smaller) quick.result = tester.test(quick.input);
    if (quick.result.verdict != verdict) {
      // Under the real limit there may be time for too few steps to learn anything else.
      best.needs_its_size = quick.needs_its_size && !quick.result.failed() &&
                            options.seconds - stopwatch.seconds() < 4 * tester.resources.seconds;
      if (best.needs_its_size) return best;
      break;
    }
    if (quick.fully_shrunk) return quick;
    goes_on = is_smaller && quick.needs_its_size;
    best = std::move(quick);
  }
  part.seconds = options.seconds - stopwatch.seconds();
  return Shrinker(tester, part, tester.resources, on_progress).run(best);
}

}  // namespace

void shrink(const Tester& tester, Counterexample& example, const ShrinkOptions& options,
            const Progress& on_progress) {
  if (is_broken_limit(example.result.verdict)) {
    example = shrink_broken_limit(tester, example, options, on_progress);
    return;
  }
  // A step that makes the program much slower is not worth the wait.
  const Resources limits = with_short_time(tester.resources, example.result.time_ms);
  const Counterexample smaller = Shrinker(tester, options, limits, on_progress).run(example);
  // A step may have failed only because of the runs beside it.
  ShrinkOptions alone = options;
  alone.threads = 1;
  const bool holds =
      options.threads <= 1 || smaller.input == example.input || tester.test(smaller.input).failed();
  example = holds ? smaller : Shrinker(tester, alone, limits, on_progress).run(example);
}

}  // namespace plegma
