// Learns what each print does to the output, by running the program without it.
#include <algorithm>

#include "diagnosis/cases.hpp"
#include "diagnosis/steps.hpp"
#include "platform/encoding.hpp"

namespace plegma {
namespace {

constexpr double kSecondsForPrints = 5;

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

Finding finding_for(const SourceCode& code, const std::vector<Edit>& removals,
                    const std::vector<std::size_t>& set) {
  const Edit& first = removals[set.front()];
  std::set<int> lines;
  for (const std::size_t print : set) lines.insert(code.tokens()[removals[print].place].line);
  const Phrase advice = by_count(lines.size(),
                                 {"Your answers are right once this print, on line {0}, is "
                                  "removed. A judge takes all of the output for the answer.",
                                  "Οι απαντήσεις σου γίνονται σωστές αν σβήσεις αυτή την εκτύπωση, "
                                  "στη γραμμή {0}. Ο κριτής θεωρεί απάντηση όλη την έξοδο."},
                                 {"Your answers are right once the prints on lines {0} are "
                                  "removed. A judge takes all of the output for the answer.",
                                  "Οι απαντήσεις σου γίνονται σωστές αν σβήσεις τις εκτυπώσεις "
                                  "στις γραμμές {0}. Ο κριτής θεωρεί απάντηση όλη την έξοδο."});
  Finding finding{code::kExtraOutput,
                  say(advice, list_of_lines(lines)),
                  code.tokens()[first.place].line,
                  {},
                  code.tokens()[first.place].column};
  if (set.size() == 1) finding.edit = as_line_edit(code.text(), first);
  return finding;
}

}  // namespace

std::optional<Finding> find_needless_prints(const DiagnosisContext& context) {
  const std::optional<SourceCode> code = context.code_to_edit();
  if (!code) return std::nullopt;
  const Outline outline = outline_of(*code);
  const std::vector<Edit> removals = removals_of_prints(*code, outline);
  if (removals.size() < 2) return std::nullopt;
  CpuBudget budget(kSecondsForPrints);
  const Mutants mutants(context.tester, *code, outline, removals, budget);
  if (!mutants.is_built()) return std::nullopt;

  Cases cases(context);
  std::vector<std::vector<std::size_t>> sets = sets_of(mutants.usable());
  // First on the failure, and then those that are left on all the cases.
  for (const std::span<Case* const> round :
       {std::span(cases.first()).first(1), std::span(cases.first())}) {
    std::vector<Job> jobs;
    for (const std::vector<std::size_t>& set : sets) {
      for (const Case* each : round) jobs.push_back(generous_job(*each, set));
    }
    const std::vector<JobResult> results = mutants.run(jobs);
    std::vector<std::vector<std::size_t>> kept;
    for (std::size_t set = 0; set < sets.size() && kept.size() < 8; ++set) {
      bool passes = true;
      for (std::size_t index = 0; index < round.size() && passes; ++index) {
        const JobResult& result = results[set * round.size() + index];
        passes = cases.passes(*round[index], result) ||
                 (index > 0 && result.end == JobResult::End::timed_out && !budget.is_spent());
      }
      if (passes) kept.push_back(sets[set]);
    }
    sets = std::move(kept);
  }
  if (sets.empty()) return std::nullopt;
  return finding_for(*code, removals, sets.front());
}

// Without a print, the output first differs where that print first wrote something. So the one
// that is wanted is the last to start at the offset or before it.
std::optional<int> line_that_printed(const DiagnosisContext& context, const Trial& trial,
                                     std::size_t offset) {
  const std::optional<SourceCode> code = context.code_to_edit();
  if (!code) return std::nullopt;
  const Outline outline = outline_of(*code);
  const std::vector<Edit> removals = removals_of_prints(*code, outline);
  if (removals.empty()) return std::nullopt;
  if (removals.size() == 1) return code->tokens()[removals.front().place].line;
  CpuBudget budget(kSecondsForPrints);
  const Mutants mutants(context.tester, *code, outline, removals, budget);
  if (!mutants.is_built()) return std::nullopt;

  const std::string& whole = trial.result.output;
  std::vector<Job> jobs;
  for (const std::size_t print : mutants.usable()) {
    jobs.push_back({&trial.input,
                    200 + 10 * static_cast<int>(trial.result.time_ms),
                    whole.size() + 1,
                    {print}});
  }
  std::optional<int> line;
  std::size_t latest = 0;
  const std::vector<JobResult> results = mutants.run(jobs);
  for (std::size_t index = 0; index < jobs.size(); ++index) {
    const std::string less = decoded(results[index].output);
    const std::size_t start =
        std::mismatch(whole.begin(), whole.end(), less.begin(), less.end()).first - whole.begin();
    if (results[index].end != JobResult::End::printed || start == whole.size() || start > offset ||
        (line && start <= latest))
      continue;
    latest = start;
    line = code->tokens()[removals[jobs[index].edits.front()].place].line;
  }
  return line;
}

}  // namespace plegma
