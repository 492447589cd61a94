#include "diagnosis/print_trials.hpp"

#include "mutation/obstacles.hpp"
#include "platform/encoding.hpp"
#include "util/lookup.hpp"

namespace plegma {
namespace {

/// The sets of prints to try the program without, smallest first.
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

/// 0, 1 or 2: whether the byte is left out when the two texts are matched from the start, plus the
/// same from the end. The two differ where characters repeat.
int votes_for_left_out(const std::string& whole, const std::string& less, std::size_t offset) {
  if (offset >= whole.size()) return 0;
  const auto reversed = [](const std::string& text) {
    return std::string(text.rbegin(), text.rend());
  };
  return (is_left_out(whole, less, offset) ? 1 : 0) +
         (is_left_out(reversed(whole), reversed(less), whole.size() - 1 - offset) ? 1 : 0);
}

}  // namespace

PrintTrials::PrintTrials(const DiagnosisContext& context, FailingProgram& program,
                         Deadline& deadline)
    : context_(context), program_(program), deadline_(deadline) {
  if (!is_too_long_to_edit(context.code))
    removals_ = removals_of_prints(context.code, context.source.outline);
}

const Mutants* PrintTrials::build() {
  if (removals_.size() < 2 || !context_.may_run_changed_copies()) return nullptr;
  if (!build_)
    build_.emplace(context_.tester, context_.source, removals_, deadline_, context_.threads);
  return build_->is_built() ? &*build_ : nullptr;
}

std::optional<OutputMistake> PrintTrials::find_needless() {
  const Mutants* const mutants = build();
  if (mutants == nullptr) return std::nullopt;
  const Cases& cases = program_.first_cases();
  std::vector<std::vector<std::size_t>> sets = sets_of(mutants->usable());
  // First on the failure, and then those that are left on all the cases. A print may be needed only
  // in a rare case, so the last of them face some hundreds more.
  constexpr std::size_t kMoreInputs = 300;
  for (int turn = 0; turn < 3 && !sets.empty(); ++turn) {
    Cases round = turn == 0 ? Cases{cases.front()} : cases;
    if (turn == 2) {
      round = program_.pool.generated(0, kMoreInputs, 1);
      std::erase_if(round, [&](Case* each) { return count_in(cases, each) > 0; });
    }
    std::vector<Job> jobs;
    for (const std::vector<std::size_t>& set : sets) {
      for (const Case* each : round) jobs.push_back(generous_job(*each, set));
    }
    const std::vector<JobResult> results = mutants->run(jobs, deadline_);
    std::vector<std::vector<std::size_t>> kept;
    for (std::size_t set = 0; set < sets.size() && kept.size() < 8; ++set) {
      bool passes = true;
      for (std::size_t index = 0; index < round.size() && passes; ++index) {
        const JobResult& result = results[set * round.size() + index];
        passes = program_.pool.passes(*round[index], result, CasePool::Asking::rationed) ||
                 (round[index] != cases.front() && result.end == JobResult::End::timed_out &&
                  !deadline_.has_passed());
      }
      if (passes) kept.push_back(sets[set]);
    }
    sets = std::move(kept);
  }
  if (sets.empty()) return std::nullopt;
  const Edit& first = removals_[sets.front().front()];
  OutputMistake mistake{OutputMistake::Kind::needless_prints, first.line, first.column};
  for (const std::size_t print : sets.front()) mistake.lines.insert(removals_[print].line);
  if (sets.front().size() == 1) mistake.edit = as_line_edit(context_.code.text(), first);
  return mistake;
}

// Each print is removed in turn, and the one that takes the byte away with it is the answer. If
// none clearly does, the answer is the last print that starts writing at the offset or before it.
int PrintTrials::line_that_printed(const Case& trial, std::size_t offset) {
  if (removals_.size() == 1) return removals_.front().line;
  const Mutants* const mutants = build();
  if (mutants == nullptr) return 0;
  const std::string& whole = result_on(trial).output;
  const int milliseconds = 200 + 10 * static_cast<int>(result_on(trial).time_ms);
  std::vector<Job> jobs;
  for (const std::size_t print : mutants->usable())
    jobs.push_back({&trial.input, milliseconds, whole.size() + 1, {print}});
  const std::vector<JobResult> results = mutants->run(jobs, deadline_);

  int line = 0;
  std::pair<int, std::size_t> best;
  for (std::size_t index = 0; index < jobs.size(); ++index) {
    const std::string less = decoded(results[index].output);
    const std::size_t start =
        std::mismatch(whole.begin(), whole.end(), less.begin(), less.end()).first - whole.begin();
    if (results[index].end != JobResult::End::printed || start == whole.size()) continue;
    const std::pair rank(votes_for_left_out(whole, less, offset), start);
    if (rank.first == 0 && start > offset) continue;
    if (line > 0 && rank <= best) continue;
    best = rank;
    line = removals_[jobs[index].edits.front()].line;
  }
  return line;
}

}  // namespace plegma
