#include "stress/lookahead.hpp"

#include "util/core/stopwatch.hpp"
#include "util/hash.hpp"
#include "util/parallel.hpp"

namespace plegma {

Lookahead::Foreseen Lookahead::take(const Schedule& schedule,
                                    const std::unordered_set<std::uint64_t>& seen,
                                    double seconds_left) {
  // Most faults show on the first few, and a fault that a batch hides must get its chance too.
  constexpr std::uint64_t kPlainAtFirst = 8;
  constexpr double kSecondsForEachLook = 0.8;
  constexpr double kLeastReach = 32;
  constexpr double kMostReach = 4'096;
  if (ahead_.empty()) {
    if (schedule.generated() < kPlainAtFirst || !sieve_.is_useful() || seconds_left <= 0) return {};
    // A look that the deadline cuts short is lost, and a long one delays a failure at its start.
    const double seconds = std::min(kSecondsForEachLook, 0.8 * seconds_left);
    if (seconds_for_each_ > 0) {
      reach_ = static_cast<std::size_t>(
          std::clamp(std::min(seconds / seconds_for_each_, 4.0 * static_cast<double>(reach_)),
                     kLeastReach, kMostReach));
    }
    const Stopwatch stopwatch;
    look(schedule, seen);
    if (ahead_.empty()) return {};
    seconds_for_each_ = stopwatch.seconds() / static_cast<double>(ahead_.size());
  }
  Foreseen next = std::move(ahead_.front());
  ahead_.pop_front();
  return next;
}

bool Lookahead::is_worth_making(const ScheduledInput& input) const {
  return input.kind == ScheduledInput::Kind::lopsided ||
         (input.kind == ScheduledInput::Kind::swept && input.origin.size < long_size_);
}

std::optional<std::string> Lookahead::made_if_short(const ScheduledInput& input) {
  if (!is_worth_making(input)) return std::nullopt;
  try {
    std::string text = input.make();
    if (text.size() <= BatchedProgram::kMostBytes) return text;
    if (input.kind == ScheduledInput::Kind::swept) long_size_ = input.origin.size;
  } catch (const Error&) {
    return std::nullopt;  // it is thrown again in its turn, if that comes
  }
  return std::nullopt;
}

void Lookahead::look(Schedule schedule, const std::unordered_set<std::uint64_t>& seen) {
  std::vector<ScheduledInput> coming;
  std::vector<std::vector<SizeAndSeed>> calls(threads_);
  for (std::optional<ScheduledInput> next; coming.size() < reach_ && (next = schedule.next());) {
    if (is_worth_making(*next))
      calls[coming.size() % calls.size()].emplace_back(next->origin.size, next->origin.seed);
    coming.push_back(std::move(*next));
  }
  if (const auto& foresee = schedule.generator().foresee)
    in_parallel(calls.size(), [&](std::size_t share) { foresee(calls[share]); });

  std::unordered_set<std::uint64_t> own;
  std::vector<const std::string*> inputs;
  std::vector<Foreseen*> sifted;
  for (const ScheduledInput& each : coming) {
    Foreseen& foreseen = ahead_.emplace_back(Foreseen{made_if_short(each)});
    if (!foreseen.input) continue;
    const std::uint64_t hash = stable_hash(*foreseen.input);
    // The first new one is left to a plain run, in which unset values may differ.
    if (seen.contains(hash) || !own.insert(hash).second || own.size() == 1) continue;
    inputs.push_back(&*foreseen.input);
    sifted.push_back(&foreseen);
  }
  const std::vector<bool> passes = sieve_.passes(inputs);
  for (std::size_t index = 0; index < sifted.size(); ++index) sifted[index]->passes = passes[index];
}

}  // namespace plegma
