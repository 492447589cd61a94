#include "stress/failure_search.hpp"

#include <algorithm>
#include <cmath>
#include <mutex>

#include "util/core/stopwatch.hpp"
#include "judge/second_run.hpp"
#include "stress/lookahead.hpp"
#include "util/hash.hpp"
#include "util/parallel.hpp"

namespace plegma {
namespace {

/// As shares of the time for the search.
constexpr double kAfterTimeOut = 0.3;
constexpr double kWaitForEarlierRuns = 0.1;

/// After so many inputs in a row that were tried before, the generator has no others.
constexpr int kMostRepeats = 20'000;
/// A reference that has failed on so many generated inputs, and answered none, never will.
constexpr std::uint64_t kMostWithNoAnswer = 300;

class Search {
 public:
  Search(const Tester& tester, const SearchOptions& options,
         const std::function<void(std::uint64_t)>& on_progress)
      : tester_(tester),
        on_progress_(on_progress),
        seconds_(options.seconds),
        schedule_(tester.problem, tester.style, options.seed),
        lookahead_(tester, options.threads, [this] { return seconds_left() <= 0; }),
        stop_at_(options.seconds) {
    result_.test_count = schedule_.test_count();
  }

  /// Any number of threads may do this at once.
  void work() {
    try {
      while (std::optional<Try> job = take_job()) {
        const RunOverrides overrides{job->lowered_limits,
                                     [&] { return is_cancelled(job->number); }};
        record(*job, tester_.test(job->input, overrides));
      }
    } catch (...) {
      const std::lock_guard lock(state_mutex_);
      is_over_ = true;
      abandon_at_ = 0;
      throw;
    }
  }

  SearchResult take_result() {
    constexpr std::uint64_t kPastTheSmallestSizes = 20;
    if (!result_.found && result_.illegal_inputs >= kPastTheSmallestSizes &&
        result_.usable_inputs + result_.unanswered_inputs == 0 &&
        !tester_.problem.description().assumed.inputs) {
      throw JuryFailure(
          say({"jury failure: the validator refuses every input that the generator wrote",
               "σφάλμα της επιτροπής: ο validator απορρίπτει κάθε είσοδο που έγραψε η γεννήτρια"}));
    }
    for (auto& [number, run] : full_size_) result_.full_size.push_back(std::move(run));
    if (result_.found && result_.found->result.verdict != Verdict::time_limit)
      result_.inputs_tried = found_number_;
    return std::move(result_);
  }

 private:
  using Kind = ScheduledInput::Kind;

  static bool is_large(Kind kind) { return kind == Kind::large_test || kind == Kind::full_size; }

  struct Try {
    ScheduledInput scheduled;
    std::string input;
    std::uint64_t number;
    std::optional<Resources> lowered_limits;
  };

  std::optional<Try> take_job() {
    // Inputs are made one at a time, so that which of two equal ones is dropped is not a race.
    const std::lock_guard turn(schedule_mutex_);
    for (;;) {
      auto [input, passes] = lookahead_.take(schedule_, seen_, seconds_left());
      std::optional<ScheduledInput> next = schedule_.next();
      std::unique_lock lock(state_mutex_);
      if (!next || is_over_ || (next->kind != Kind::sample && stopwatch_.seconds() > stop_at_))
        break;
      if (is_large(next->kind) && has_timed_out_on_large_input_) continue;
      on_progress_(result_.inputs_tried);
      lock.unlock();
      if (!input) input = made(*next);
      const bool is_new = input && seen_.insert(stable_hash(*input)).second;
      repeats_in_a_row_ = is_new ? 0 : repeats_in_a_row_ + 1;
      const bool is_wanted = is_new && (passes || is_usable(*next, *input));
      lock.lock();
      if (repeats_in_a_row_ > kMostRepeats ||
          (result_.usable_inputs == 0 && result_.unanswered_inputs > kMostWithNoAnswer)) {
        result_.has_more_to_try = false;
        break;
      }
      if (!is_wanted) {
        result_.tests_passed += next->origin.is_test ? 1 : 0;
        continue;
      }
      Try job{std::move(*next), std::move(*input), ++result_.inputs_tried,
              result_.found ? std::optional(with_short_time(tester_.resources, slowest_sample_ms_))
                            : std::nullopt};
      if (!passes) return job;
      record_sifted(job);
    }
    return std::nullopt;
  }

  double seconds_left() {
    const std::lock_guard lock(state_mutex_);
    return is_over_ ? 0 : stop_at_ - stopwatch_.seconds();
  }

  std::optional<std::string> made(const ScheduledInput& scheduled) {
    try {
      return scheduled.make();
    } catch (const NoInput&) {
      note_not_made(scheduled);
      return std::nullopt;
    }
  }

  void note_not_made(const ScheduledInput& scheduled) {
    const std::lock_guard lock(state_mutex_);
    if (scheduled.large != nullptr) result_.kinds_not_made.push_back(scheduled.large->kind);
  }

  /// A coach's generator may pass the problem's limits at some sizes, but not at all of them. An
  /// input of full size needs no answer, and neither does any if the problem has no solution.
  bool is_usable(const ScheduledInput& scheduled, std::string_view input) {
    if (!scheduled.may_be_illegal) return true;
    const Problem& problem = tester_.problem;
    if (!problem.lack_of(Part::validator) && !problem.is_legal(input)) {
      note_not_made(scheduled);
      const std::lock_guard lock(state_mutex_);
      ++result_.illegal_inputs;
      return false;
    }
    if (scheduled.kind == Kind::full_size) return true;
    const Stopwatch stopwatch;
    const bool is_answered = why_no_answers(problem) || problem.can_judge(input);
    const std::lock_guard lock(state_mutex_);
    // The first answer waits for the jury's programs to be compiled, which is no part of the
    // search.
    if (result_.usable_inputs + result_.unanswered_inputs == 0 && !result_.found) stopwatch_ = {};
    ++(is_answered ? result_.usable_inputs : result_.unanswered_inputs);
    std::optional<std::string>& shortest = result_.shortest_unanswered;
    if (!is_answered && (!shortest || input.size() < shortest->size())) shortest = input;
    adapt_to_reference(scheduled.origin.size, is_answered, stopwatch.seconds());
    return is_answered;
  }

  /// A brute force that is too slow for one size would use up the time on all the larger ones. So
  /// would one that is too slow for large values, even in a small input.
  void adapt_to_reference(std::int64_t size, bool is_answered, double seconds) {
    constexpr std::int64_t kSurelyQuickSize = 6;
    constexpr std::int64_t kPastExponentialSizes = 100;
    constexpr int kMostUnanswered = 3;
    constexpr double kTimedOut = 0.35;
    if (is_answered && size > largest_answered_) {
      largest_answered_ = size;
      unanswered_above_ = 0;
    }
    if (is_answered) return;
    if (size <= kSurelyQuickSize && seconds > kTimedOut &&
        ++slow_though_small_ == kMostUnanswered) {
      result_.kept_to_small_values = schedule_.keep_to_small_values();
      lookahead_.forget();
    }
    if (largest_answered_ == 0 || size <= std::max(largest_answered_, kSurelyQuickSize) ||
        ++unanswered_above_ != kMostUnanswered)
      return;
    // The largest sizes that it answers have each been tried, and are too slow to try again.
    schedule_.limit_size(largest_answered_ > kPastExponentialSizes
                             ? std::max(largest_answered_ / 4, kPastExponentialSizes)
                             : std::max(largest_answered_, kSurelyQuickSize));
    lookahead_.forget();
    result_.has_more_to_try = false;
  }

  bool is_cancelled(std::uint64_t number) {
    const std::lock_guard lock(state_mutex_);
    return (is_over_ && number > found_number_) || stopwatch_.seconds() > abandon_at_;
  }

  void record_pass(const Try& job, const TestResult& result) {
    const auto& [kind, origin, make, may_be_illegal, large] = job.scheduled;
    const bool was_compared = result.verdict == Verdict::accepted;
    if (!result_.note_on_a_pass) result_.note_on_a_pass = result.note;
    result_.passed.insert(stable_hash(job.input));
    result_.tests_passed += origin.is_test ? 1 : 0;
    if (kind == Kind::sample) slowest_sample_ms_ = std::max(slowest_sample_ms_, result.time_ms);
    if (kind == Kind::full_size)
      full_size_.emplace(job.number, FullSizeRun{*large, origin.seed, was_compared});
    if (kind != Kind::swept && kind != Kind::full_size) return;
    result_.largest_size = std::max(result_.largest_size, origin.size);
    if (was_compared)
      result_.largest_compared_size = std::max(result_.largest_compared_size, origin.size);
  }

  void record_sifted(const Try& job) {
    if (job.scheduled.may_be_illegal) ++result_.usable_inputs;
    adapt_to_reference(job.scheduled.origin.size, true, 0);
    record_pass(job, {Verdict::accepted});
  }

  void record(Try& job, TestResult result) {
    const std::lock_guard lock(state_mutex_);
    const Kind kind = job.scheduled.kind;
    if (result.verdict == Verdict::accepted || result.verdict == Verdict::unchecked)
      record_pass(job, result);
    if (!result.failed()) return;

    const bool is_time_out = result.verdict == Verdict::time_limit;
    if (is_time_out && job.lowered_limits) return;  // it was not the real limit
    if (is_time_out && is_large(kind)) has_timed_out_on_large_input_ = true;
    const bool has_time_out = result_.found && result_.found->result.verdict == Verdict::time_limit;
    if (result_.found &&
        std::pair(has_time_out, found_number_) < std::pair(is_time_out, job.number))
      return;
    result_.found = Counterexample{std::move(job.input), std::move(result)};
    result_.origin = job.scheduled.origin;
    result_.found_at_full_size.reset();
    if (kind == Kind::full_size)
      result_.found_at_full_size = {*job.scheduled.large, job.scheduled.origin.seed};
    found_number_ = job.number;
    is_over_ = is_over_ || !is_time_out;
    stop_at_ = std::min(stop_at_, stopwatch_.seconds() + kAfterTimeOut * seconds_);
    abandon_at_ = std::min(abandon_at_, (is_time_out ? stop_at_ : stopwatch_.seconds()) +
                                            kWaitForEarlierRuns * seconds_);
  }

  const Tester& tester_;
  const std::function<void(std::uint64_t)>& on_progress_;
  const double seconds_;
  Stopwatch stopwatch_;

  std::mutex schedule_mutex_;  // guards the next seven
  Schedule schedule_;
  Lookahead lookahead_;
  std::unordered_set<std::uint64_t> seen_;
  int repeats_in_a_row_ = 0;
  std::int64_t largest_answered_ = 0;  // a size
  int slow_though_small_ = 0;
  int unanswered_above_ = 0;

  std::mutex state_mutex_;  // guards the rest
  SearchResult result_;
  std::uint64_t found_number_ = 0;
  bool is_over_ = false;
  std::map<std::uint64_t, FullSizeRun> full_size_;  // by their jobs' numbers
  bool has_timed_out_on_large_input_ = false;       // the ones after it would too
  double stop_at_;                                  // no run starts after this
  double abandon_at_ = HUGE_VAL;                    // and after this, none is waited for
  std::int64_t slowest_sample_ms_ = 0;
};

}  // namespace

SearchResult search_for_failure(const Tester& tester, const SearchOptions& options,
                                const std::function<void(std::uint64_t)>& on_progress) {
  Search search(tester, options, on_progress);
  in_parallel(options.threads, [&](std::size_t /*thread*/) { search.work(); });
  SearchResult result = search.take_result();
  if (options.threads <= 1 || !result.found) return result;
  Counterexample& found = *result.found;
  found.result =
      settled(tester, found.result, [&](const Tester& each) { return each.test(found.input); });
  if (found.result.failed()) return result;
  // It failed only because of the other runs, so the search starts again without them.
  SearchOptions alone = options;
  alone.threads = 1;
  return search_for_failure(tester, alone, on_progress);
}

void lower_size(const Tester& tester, SearchResult& search, const SearchOptions& options,
                const std::function<void(std::size_t)>& on_progress) {
  constexpr int kTriesAtEachSize = 24;
  const std::optional<Generator> generator = tester.problem.generator();
  if (!generator || !search.found || why_no_answers(tester.problem)) return;
  Counterexample& example = *search.found;
  const Family& family = generator->families.front();
  const Stopwatch stopwatch;
  Rng seeds(options.seed);
  const std::int64_t end = search.origin.is_test
                               ? static_cast<std::int64_t>(generator->searched_sizes().max) + 1
                               : search.origin.size;
  for (auto size = static_cast<std::int64_t>(generator->sizes.min); size < end;
       size += 1 + size / 8) {
    bool has_shorter = false;
    for (int attempt = 0; attempt < kTriesAtEachSize; ++attempt) {
      if (stopwatch.seconds() > options.seconds) return;
      on_progress(example.input.size());
      const Origin origin{family.name, size, seeds.below<std::uint64_t>(1'000'000'000)};
      std::string input = generate_input(family, size, origin.seed, tester.style);
      if (input.size() >= example.input.size()) continue;
      has_shorter = true;
      if (!search.passed.insert(stable_hash(input)).second || !tester.problem.can_judge(input))
        continue;
      TestResult result = tester.test(input);
      if (result.verdict != example.result.verdict) continue;
      example = {std::move(input), std::move(result)};
      search.origin = origin;
      return;
    }
    if (!has_shorter) return;
  }
}

}  // namespace plegma
