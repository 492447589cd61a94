#include "diagnosis/edit_search.hpp"

#include <algorithm>
#include <utility>

#include "diagnosis/edit_ranking.hpp"
#include "util/lookup.hpp"
#include "util/strings.hpp"

namespace plegma {
namespace {

constexpr std::size_t kMostGenerated = 500;
constexpr double kSecondsToConfirm = 2;  // which the search leaves

/// What the search for an edit shares with the search for a second.
struct SearchSpace {
  const DiagnosisContext& context;
  const OutlinedCode& source;
  Cases* cases;
  const std::vector<Edit> edits = edits_for(source.code, source.outline);
  CpuBudget budget{8};           // on two cores; the last step may run a little past it
  std::deque<Mutants> builds{};  // the first has all the edits that can be switched
  std::size_t tried = 0;
};

class EditSearch {
 public:
  /// `first` is a partial fix, which every run then has. Precondition: the first build is there.
  explicit EditSearch(SearchSpace& space, std::optional<std::size_t> first = std::nullopt)
      : space_(space), first_(first) {
    sort_cases();
  }

  std::optional<Fix> run() {
    constexpr std::size_t kMostScreens = 3;
    std::optional<Fix> fix = search_on(0);
    if (!fix && !failing_.empty()) fix = search_apart();
    // An edit that fixes most failures is likely to fix one of the first three.
    for (std::size_t screen = 1;
         !fix && screen < kMostScreens && ranking_.best_partial() == nullptr; ++screen)
      fix = search_on(screen);
    return fix ? fix : partial_fix();
  }

 private:
  bool has_time() const { return budget_.seconds_left() > kSecondsToConfirm; }

  Job job_for(const Case& each, std::vector<std::size_t> switches) const {
    if (first_) switches.push_back(*first_);
    return each.job(std::move(switches));
  }

  std::string source_with(const Edit& edit) const {
    if (!first_) return with_edit(context_.code.text(), edit);
    const Edit& other = edits_[*first_];
    const bool is_later = edit.begin > other.begin;
    return with_edit(with_edit(context_.code.text(), is_later ? edit : other),
                     is_later ? other : edit);
  }

  /// Runs the program as it is. A case on which it is slow is of no use, unless no other fails.
  void sort_cases() {
    constexpr std::size_t kMostRetried = 8;
    std::vector<Case*> passing;
    std::vector<Case*> waiting = cases_.first();
    for (Case* each : waiting) each->milliseconds = context_.language().edit_rules.usual_ms;
    for (int round = 0; round < 3 && failing_.empty() && !waiting.empty(); ++round) {
      std::vector<Job> jobs;
      for (const Case* each : waiting) jobs.push_back(job_for(*each, {}));
      const std::vector<JobResult> results = schema_.run(jobs);
      std::vector<Case*> slow;
      for (std::size_t index = 0; index < jobs.size(); ++index) {
        Case* const each = waiting[index];
        const bool is_stuck =
            each == cases_.first().front() && context_.failed_with(Verdict::time_limit);
        each->milliseconds *= 2;
        if (results[index].end != JobResult::End::timed_out || is_stuck) {
          (cases_.passes(*each, results[index]) ? passing : failing_).push_back(each);
        } else if (slow.size() < kMostRetried) {
          each->milliseconds *= 2;
          slow.push_back(each);
        }
      }
      waiting = slow;
    }
    // Few edits hit on a long answer by chance, and a short input is quick.
    std::stable_sort(failing_.begin(), failing_.end(), [](const Case* left, const Case* right) {
      return std::pair(left->answer.size() < 5, left->input.size() / 200) <
             std::pair(right->answer.size() < 5, right->input.size() / 200);
    });
    for (std::size_t index = 0; index < std::max(failing_.size(), passing.size()); ++index) {
      if (index < passing.size()) checks_.push_back({passing[passing.size() - 1 - index], true});
      if (index < failing_.size())
        checks_.push_back({failing_[failing_.size() - 1 - index], false});
    }
  }

  /// Tries each edit on one failing case, and those that pass it on the rest.
  std::optional<Fix> search_on(std::size_t failure) {
    if (failure >= failing_.size()) return std::nullopt;
    Case& screen = *failing_[failure];
    std::vector<std::size_t> usable = schema_.usable();
    std::erase_if(usable, [&](std::size_t each) {
      const Edit& edit = edits_[each];
      return first_ && edit.begin < edits_[*first_].end && edits_[*first_].begin < edit.end;
    });
    for (std::size_t done = 0, at_once = 150; done < usable.size() && has_time(); at_once = 400) {
      context_.on_progress(say({"looking for the faulty line; changes tried: {0}",
                                "αναζήτηση της λάθος γραμμής· αλλαγές που δοκιμάστηκαν: {0}"},
                               space_.tried));
      std::vector<Job> jobs;
      for (; done < usable.size() && jobs.size() < at_once; ++done)
        jobs.push_back(job_for(screen, {usable[done]}));
      const std::vector<JobResult> results = schema_.run(jobs);
      space_.tried += jobs.size();
      for (std::size_t index = 0; index < jobs.size(); ++index) {
        const std::size_t edit = jobs[index].edits.front();
        if (cases_.passes(screen, results[index]) &&
            find_by(ranking_.candidates, &TriedEdit::edit, &edits_[edit]) == nullptr)
          ranking_.candidates.push_back({&edits_[edit], &schema_, {edit}});
      }
      weed_out(schema_);
      // With little to confirm an edit, its rivals must be known too.
      const TriedEdit* const best = ranking_.best_full();
      const bool may_have_rivals =
          ranking_.has_few_checks() && best != nullptr && done < usable.size() &&
          edits_[usable[done]].cost <= EditRanking::most_cost_of_rival(*best) && has_time();
      if (std::optional<Fix> fix = may_have_rivals ? std::nullopt : full_fix()) return fix;
    }
    return std::nullopt;
  }

  std::optional<Fix> search_apart() {
    constexpr double kMostSeconds = 1.5;
    const double enough = budget_.seconds_left() - kMostSeconds;
    for (const std::size_t index : schema_.apart()) {
      if (!has_time() || budget_.seconds_left() < enough || edits_[index].cost > 2) break;
      const OutlinedCode edited{{source_with(edits_[index]), context_.language()}, {}};
      const Mutants& own =
          space_.builds.emplace_back(context_.tester, edited, std::span<const Edit>(), budget_);
      if (!own.is_built()) continue;
      ranking_.candidates.push_back({&edits_[index], &own, {}});
      weed_out(own);
      if (std::optional<Fix> fix = full_fix()) return fix;
    }
    return std::nullopt;
  }

  /// Takes the build's candidates through the cases, ever more at a time as fewer are left.
  void weed_out(const Mutants& mutants) {
    constexpr std::size_t kJobsAtOnce = 250;
    while (!budget_.is_spent()) {
      std::vector<TriedEdit*> open;
      for (TriedEdit& each : ranking_.candidates) {
        if (each.build == &mutants && !each.is_out && each.tried < checks_.size() &&
            open.size() < kJobsAtOnce / 2)
          open.push_back(&each);
      }
      if (open.empty() || (!has_time() && ranking_.best_full() != nullptr)) return;
      std::vector<Job> jobs;
      std::vector<TriedEdit*> owners;
      for (TriedEdit* each : open) {
        const std::size_t end =
            each->tried + std::min(kJobsAtOnce / open.size(), 6 + 8 * each->tried);
        for (std::size_t index = each->tried; index < std::min(end, checks_.size()); ++index) {
          jobs.push_back(job_for(*checks_[index].on, each->switches));
          owners.push_back(each);
        }
      }
      const std::vector<JobResult> results = mutants.run(jobs);
      for (std::size_t index = 0; index < jobs.size(); ++index) {
        TriedEdit& owner = *owners[index];
        ranking_.record(owner,
                        !owner.is_out && cases_.passes(*checks_[owner.tried].on, results[index]),
                        results[index].end == JobResult::End::timed_out);
      }
    }
  }

  /// How many further inputs it passes. One that it fails joins the cases, for the others to face.
  std::optional<std::size_t> passes_further_inputs(const TriedEdit& candidate) {
    constexpr std::size_t kAtOnce = 160;
    constexpr double kMostSeconds = 1.2;
    const double enough = std::max(budget_.seconds_left() - kMostSeconds, 1.0);
    std::size_t passed = std::count_if(checks_.begin(), checks_.end(), [&](const Check& each) {
      return each.on->is_generated && count_in(cases_.first(), each.on) > 0;
    });
    for (std::size_t done = 0; done == 0 || budget_.seconds_left() > enough;) {
      const std::vector<Case*> more =
          cases_.further(done, std::min(kAtOnce, kMostGenerated - passed));
      if (more.empty()) break;
      std::vector<Job> jobs;
      for (const Case* each : more) jobs.push_back(job_for(*each, candidate.switches));
      const std::vector<JobResult> results = candidate.build->run(jobs);
      for (std::size_t index = 0; index < more.size(); ++index, ++done) {
        if (results[index].end == JobResult::End::timed_out) continue;
        if (!cases_.passes(*more[index], results[index])) {
          const Job as_it_is = job_for(*more[index], {});
          checks_.push_back(
              {more[index], cases_.passes(*more[index], schema_.run({&as_it_is, 1}).front())});
          more[index]->milliseconds *= 2;
          return std::nullopt;
        }
        ++passed;
      }
    }
    return passed;
  }

  /// Precondition: it has failed no case.
  std::set<std::string> tests_passed_by(const TriedEdit& candidate) const {
    std::set<std::string> names;
    for (const Check& each : checks_) {
      if (each.on->test && candidate.slow == 0) names.insert(*each.on->test);
    }
    return names;
  }

  std::optional<Fix> full_fix() {
    for (TriedEdit* best = nullptr;
         (best = ranking_.best_full()) != nullptr && !budget_.is_spent();) {
      const std::optional<std::size_t> generated = passes_further_inputs(*best);
      if (!generated) {
        ++best->tried;
        ++best->unfixed;
        best->is_out = checks_.back().passed_before;
        for (const Mutants& build : space_.builds) weed_out(build);
        continue;
      }
      Fix fix{*best->edit,
              best->fixed,
              best->fixed,
              {},
              confirm(context_, source_with(*best->edit), budget_, tests_passed_by(*best))};
      fix.confirmation.generated = *generated;
      if (fix.confirmation.still_fails) {
        ++best->unfixed;
        best->is_out = fix.confirmation.breaks_a_test;
        best->was_judged = true;
        continue;
      }
      if (fix.confirmation.tests + *generated < kWellConfirmed) {
        fix.rivals = ranking_.rivals_of(*best);
        fix.is_doubtful =
            fix.fixed < fix.confirmation.tests && std::cmp_less(fix.fixed, 2 * fix.edit.cost);
      }
      return fix;
    }
    return std::nullopt;
  }

  std::optional<Fix> partial_fix() {
    const TriedEdit* const best = ranking_.best_partial();
    if (best == nullptr || (ranking_.has_few_checks() && !ranking_.rivals_of(*best).empty()))
      return std::nullopt;
    Fix fix{*best->edit, best->fixed, best->fixed + best->unfixed};
    // A fault that only large tests show is out of the search's reach.
    if (best->build == &schema_ && has_time() && !best->was_judged) {
      const std::optional<Fix> second = EditSearch(space_, best->switches.front()).search_on(0);
      if (second && second->rivals.empty()) {
        fix.second = second->edit;
        fix.confirmation = second->confirmation;
        return fix;
      }
    }
    if (!ranking_.stands_alone(*best)) return std::nullopt;
    const bool is_harmless =
        best->was_judged ||
        (!budget_.is_spent() && !confirm(context_, source_with(fix.edit), budget_).breaks_a_test);
    return is_harmless ? std::optional(fix) : std::nullopt;
  }

  SearchSpace& space_;
  const std::optional<std::size_t> first_;
  const DiagnosisContext& context_ = space_.context;
  const std::vector<Edit>& edits_ = space_.edits;
  const Mutants& schema_ = space_.builds.front();
  Cases& cases_ = *space_.cases;
  CpuBudget& budget_ = space_.budget;
  EditRanking ranking_{space_.source};
  std::vector<Check>& checks_ = ranking_.checks;
  std::vector<Case*> failing_;
};

bool is_sure(const std::optional<Fix>& fix) {
  return fix && fix->fixed == fix->failures && fix->rivals.empty() && !fix->is_doubtful;
}

/// A guessed input may be illegal, so it cannot rule out an edit that the real tests confirm.
/// `earlier` is what was found with such inputs.
std::optional<Fix> search_on_real_tests(SearchSpace& space, const std::optional<Fix>& earlier) {
  Cases tests(space.context, false);
  space.cases = &tests;
  space.budget = CpuBudget(5);
  std::optional<Fix> fix = EditSearch(space).run();
  space.cases = nullptr;
  // A few samples confirm too little to overrule an edit that has fixed many guessed inputs.
  const bool is_weaker = earlier && fix && fix->edit.place != earlier->edit.place &&
                         space.context.tester.problem.description().has_only_samples;
  if (!is_sure(fix) || is_weaker) return earlier;
  if (fix) fix->fails_guessed_inputs = true;
  return fix;
}

}  // namespace

std::optional<Fix> search_for_edit(const DiagnosisContext& context, Cases& cases) {
  if (!context.editable || !context.may_run_changed_copies()) return std::nullopt;
  SearchSpace space{context, *context.editable, &cases};
  const Mutants& schema =
      space.builds.emplace_back(context.tester, space.source, space.edits, space.budget);
  if (!schema.is_built()) return std::nullopt;
  std::optional<Fix> fix = EditSearch(space).run();
  const Problem& problem = context.tester.problem;
  const bool may_be_vetoed = may_generate_illegal_inputs(problem) && context.failure &&
                             problem.stored_answer(context.failure->input) &&
                             find_by(cases.first(), &Case::is_generated, true) != nullptr;
  const bool is_whole = fix && fix->fixed == fix->failures;
  return may_be_vetoed && !is_whole ? search_on_real_tests(space, fix) : fix;
}

}  // namespace plegma
