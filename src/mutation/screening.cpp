#include "mutation/screening.hpp"

#include "util/lookup.hpp"

namespace plegma {

int milliseconds_for_edits(const SourceCode& code, std::optional<std::int64_t> own_microseconds,
                           int most) {
  if (!own_microseconds) return most;
  const std::int64_t least = code.syntax().edit_rules.usual_ms / 3;
  return static_cast<int>(
      std::min<std::int64_t>(most, least + (3 * *own_microseconds + 500) / 1'000));
}

Screening::Screening(const SourceCode& code, std::span<const Trap* const> traps,
                     std::span<const JobResult> runs)
    : code_(code), has_crashed_(runs.front().end == JobResult::End::crashed) {
  using enum JobResult::End;
  // A program may catch a trap's exception, and then prints something else or hangs all the same.
  const bool may_catch =
      code.find("catch") != SourceCode::kNowhere || code.find("except") != SourceCode::kNowhere;
  const JobResult& plain = runs.front();
  for (std::size_t index = 0; index < traps.size(); ++index) {
    const JobResult& run = runs[index + 1];
    // A run that had no time to start looks like a time-out, but has no time of its own.
    const bool is_same = run.end == printed
                             ? run.output == plain.output
                             : run.end == timed_out && run.microseconds && !may_catch;
    if (run.end == plain.end && is_same) unreached_.push_back(traps[index]);
  }
  for (const JobResult& run : runs) {
    if (run.end != timed_out)
      longest_microseconds_ = std::max(longest_microseconds_, run.microseconds);
  }
}

bool Screening::may_matter(const Edit& edit) const {
  return !any_in(unreached_, [&](const Trap* trap) {
    return trap->begin <= edit.begin && edit.end <= trap->end;
  });
}

int Screening::milliseconds(std::optional<std::int64_t> usual_microseconds, int most) const {
  // A crash may come before any of the work.
  if (!longest_microseconds_ || (has_crashed_ && !usual_microseconds)) return most;
  return milliseconds_for_edits(code_, std::max(longest_microseconds_, usual_microseconds), most);
}

}  // namespace plegma
