#include "diagnosis/prints.hpp"

#include <algorithm>

#include "diagnosis/steps.hpp"
#include "platform/encoding.hpp"

namespace plegma {
namespace {

/// Of these many prints, the sets that may be needless, smallest first.
std::vector<std::vector<std::size_t>> sets_of(const std::vector<std::size_t>& prints) {
  constexpr std::size_t kMostSets = 400;
  std::vector<std::vector<std::size_t>> sets{{}};
  for (std::size_t done = 0; done < sets.size() && sets.size() < kMostSets; ++done) {
    for (const std::size_t print : prints) {
      if (!sets[done].empty() && print <= sets[done].back()) continue;
      sets.push_back(sets[done]);
      sets.back().push_back(print);
    }
  }
  // With many, it may be easier to say which one or two to keep.
  for (std::size_t small = 1;
       sets.size() >= kMostSets && small < kMostSets / 2 && sets[small].size() <= 2; ++small) {
    std::vector<std::size_t> rest;
    std::set_difference(prints.begin(), prints.end(), sets[small].begin(), sets[small].end(),
                        std::back_inserter(rest));
    sets.push_back(std::move(rest));
  }
  sets.erase(sets.begin());
  return sets;
}

Job generous_job(const Case& each, std::vector<std::size_t> edits) {
  Job job = each.job(std::move(edits));
  job.milliseconds *= 10;
  return job;
}

/// Whether the byte at this offset is one of those that `less` lacks, matching as early as can be.
bool is_left_out(std::string_view whole, std::string_view less, std::size_t offset) {
  std::size_t matched = 0;
  for (std::size_t at = 0; at < offset && matched < less.size(); ++at)
    matched += whole[at] == less[matched] ? 1 : 0;
  return matched == less.size() || whole[offset] != less[matched];
}

/// Where characters repeat, it matters from which end they are matched. Counts the ends that say
/// so.
int votes_for_left_out(const std::string& whole, const std::string& less, std::size_t offset) {
  if (offset >= whole.size()) return 0;
  const auto reversed = [](const std::string& text) {
    return std::string(text.rbegin(), text.rend());
  };
  return (is_left_out(whole, less, offset) ? 1 : 0) +
         (is_left_out(reversed(whole), reversed(less), whole.size() - 1 - offset) ? 1 : 0);
}

}  // namespace

Prints::Prints(const DiagnosisContext& context) : context_(context) {
  if (context.editable)
    removals_ = removals_of_prints(context.editable->code, context.editable->outline);
}

bool Prints::build() {
  if (!context_.may_run_changed_copies()) return false;
  if (!build_) build_.emplace(context_.tester, *context_.editable, removals_, budget_);
  return build_->is_built();
}

const Token& Prints::token_of(std::size_t print) const {
  return context_.editable->code.tokens()[removals_[print].place];
}

Finding Prints::finding_for(const std::vector<std::size_t>& needless) const {
  std::set<int> lines;
  for (const std::size_t print : needless) lines.insert(token_of(print).line);
  const Phrase advice = by_count(lines.size(),
                                 {"Your answers are right once this print, on line {0}, is "
                                  "removed. A judge takes all of the output for the answer.",
                                  "Οι απαντήσεις σου γίνονται σωστές αν σβήσεις αυτή την εκτύπωση, "
                                  "στη γραμμή {0}. Ο κριτής θεωρεί απάντηση όλη την έξοδο."},
                                 {"Your answers are right once the prints on lines {0} are "
                                  "removed. A judge takes all of the output for the answer.",
                                  "Οι απαντήσεις σου γίνονται σωστές αν σβήσεις τις εκτυπώσεις "
                                  "στις γραμμές {0}. Ο κριτής θεωρεί απάντηση όλη την έξοδο."});
  const Token& first = token_of(needless.front());
  Finding finding{
      code::kExtraOutput, say(advice, list_of_lines(lines)), first.line, {}, first.column};
  if (needless.size() == 1)
    finding.edit = as_line_edit(context_.code.text(), removals_[needless.front()]);
  return finding;
}

std::optional<Finding> Prints::find_needless(Cases& cases) {
  if (removals_.size() < 2 || !build()) return std::nullopt;
  std::vector<std::vector<std::size_t>> sets = sets_of(build_->usable());
  // First on the failure, and then those that are left on all the cases.
  for (const std::span<Case* const> round :
       {std::span(cases.first()).first(1), std::span(cases.first())}) {
    std::vector<Job> jobs;
    for (const std::vector<std::size_t>& set : sets) {
      for (const Case* each : round) jobs.push_back(generous_job(*each, set));
    }
    const std::vector<JobResult> results = build_->run(jobs);
    std::vector<std::vector<std::size_t>> kept;
    for (std::size_t set = 0; set < sets.size() && kept.size() < 8; ++set) {
      bool passes = true;
      for (std::size_t index = 0; index < round.size() && passes; ++index) {
        const JobResult& result = results[set * round.size() + index];
        passes = cases.passes(*round[index], result) ||
                 (index > 0 && result.end == JobResult::End::timed_out && !budget_.is_spent());
      }
      if (passes) kept.push_back(sets[set]);
    }
    sets = std::move(kept);
  }
  if (sets.empty()) return std::nullopt;
  return finding_for(sets.front());
}

// The print that is wanted takes that byte away with it. Failing that, it is the last to start by
// the offset: without a print, the output first differs where that print first wrote something.
std::optional<int> Prints::line_that_printed(const Trial& trial, std::size_t offset) {
  if (removals_.size() == 1) return token_of(0).line;
  if (removals_.empty() || !build()) return std::nullopt;
  const std::string& whole = trial.result.output;
  const int milliseconds = 200 + 10 * static_cast<int>(trial.result.time_ms);
  std::vector<Job> jobs;
  for (const std::size_t print : build_->usable())
    jobs.push_back({&trial.input, milliseconds, whole.size() + 1, {print}});
  const std::vector<JobResult> results = build_->run(jobs);

  std::optional<int> line;
  std::pair<int, std::size_t> best;
  for (std::size_t index = 0; index < jobs.size(); ++index) {
    const std::string less = decoded(results[index].output);
    const std::size_t start =
        std::mismatch(whole.begin(), whole.end(), less.begin(), less.end()).first - whole.begin();
    if (results[index].end != JobResult::End::printed || start == whole.size()) continue;
    const std::pair rank(votes_for_left_out(whole, less, offset), start);
    if (rank.first == 0 && start > offset) continue;
    if (line && rank <= best) continue;
    best = rank;
    line = token_of(jobs[index].edits.front()).line;
  }
  return line;
}

}  // namespace plegma
