#include "mutation/edit_search.hpp"

#include <algorithm>
#include <utility>

#include "mutation/edit_ranking.hpp"
#include "mutation/screening.hpp"
#include "mutation/sorted_cases.hpp"
#include "util/lookup.hpp"
#include "util/strings.hpp"

namespace plegma {
namespace {

using Asking = CasePool::Asking;

constexpr double kSecondsToConfirm = 2;  // which the search leaves
/// An edit that fixes fewer failing inputs than this may fix them by luck.
constexpr std::size_t kEnoughFailures = 5;
constexpr std::size_t kUsualInputs = 500;  // on which an edit is confirmed

/// The edits of the traps, and then the real ones.
std::vector<Edit> edits_to_build(const FailingProgram& program, const std::vector<Trap>& traps) {
  std::vector<WrongOutput> outputs;
  for (const Case* each : program.real_cases) {
    if (each->result && each->result->verdict == Verdict::wrong_answer)
      outputs.push_back({each->result->output, each->answer});
  }
  std::vector<Edit> edits;
  edits.reserve(traps.size());
  for (const Trap& trap : traps) edits.push_back(trap.edit);
  for (Edit& edit : edits_for(program.source.code, program.source.outline, outputs))
    edits.push_back(std::move(edit));
  return edits;
}

/// What the search for an edit shares with the search for a second.
struct SearchSpace {
  FailingProgram& program;
  Deadline& deadline;
  Cases cases;  // that every edit is tried on
  bool may_generate = true;
  const std::vector<Trap> traps =
      traps_for(program.source.code, program.source.outline, program.hangs());
  const std::vector<Edit> edits = edits_to_build(program, traps);
  std::deque<Mutants> builds{};  // the first has all the edits that can be switched
  std::set<std::size_t> tried{};
};

/// How an edit did on generated inputs that it had not met before.
struct FurtherInputs {
  std::size_t passed = 0;
  std::size_t fixed = 0;          // of those, the ones that the program fails without it
  bool has_other_answer = false;  // than the failing input's
};

class EditSearch {
 public:
  /// `first` is a partial fix, which every run then has. Precondition: the first build is there.
  explicit EditSearch(SearchSpace& space, std::optional<std::size_t> first = std::nullopt)
      : space_(space), first_(first) {
    checks_ = sorted_.checks;
  }

  std::optional<Fix> run() {
    constexpr std::size_t kMostScreens = 3;
    std::optional<Fix> fix = search_on(0);
    if (!fix && !failing_.empty()) fix = search_own_builds();
    // An edit that fixes most failures is likely to fix one of the first three.
    for (std::size_t screen = 1;
         !fix && screen < kMostScreens && ranking_.best_partial() == nullptr; ++screen)
      fix = search_on(screen);
    return fix ? fix : partial_fix();
  }

  bool has_failures() const { return !failing_.empty(); }
  bool has_time() const { return deadline_.seconds_left() > kSecondsToConfirm; }

 private:
  Job job_for(const Case& each, std::vector<std::size_t> switches) const {
    if (first_) switches.push_back(*first_);
    return each.job(std::move(switches));
  }

  std::string source_with(const Edit& edit) const {
    if (!first_) return with_edit(code_.text(), edit);
    const Edit& other = edits_[*first_];
    const bool is_later = edit.begin > other.begin;
    return with_edit(with_edit(code_.text(), is_later ? edit : other), is_later ? other : edit);
  }

  std::vector<JobResult> run_on(const Mutants& build, std::span<Case* const> cases,
                                const std::vector<std::size_t>& switches) const {
    std::vector<Job> jobs;
    for (const Case* each : cases) jobs.push_back(job_for(*each, switches));
    return build.run(jobs, deadline_);
  }

  /// A job for each edit that could change the run on this case.
  std::vector<Job> jobs_to_screen(const Case& screen) const {
    std::vector<std::size_t> usable = schema_.usable();
    std::erase_if(usable, [&](std::size_t each) {
      const Edit& edit = edits_[each];
      return first_ && edit.begin < edits_[*first_].end && edits_[*first_].begin < edit.end;
    });
    std::vector<const Trap*> traps;
    std::vector<Job> jobs{job_for(screen, {})};
    for (; !usable.empty() && usable.front() < space_.traps.size(); usable.erase(usable.begin())) {
      traps.push_back(&space_.traps[usable.front()]);
      jobs.push_back(job_for(screen, {usable.front()}));
    }
    const Screening screening(code_, traps, schema_.run(jobs, deadline_));
    const int milliseconds =
        screening.milliseconds(sorted_.usual_microseconds, screen.milliseconds);
    jobs.clear();
    for (const std::size_t edit : usable) {
      if (screening.may_matter(edits_[edit]))
        jobs.emplace_back(job_for(screen, {edit})).milliseconds = milliseconds;
    }
    return jobs;
  }

  /// Tries each edit on one failing case, and those that pass it on the rest.
  std::optional<Fix> search_on(std::size_t failure) {
    if (failure >= failing_.size()) return std::nullopt;
    Case& screen = *failing_[failure];
    const std::vector<Job> all = jobs_to_screen(screen);
    for (std::size_t done = 0, at_once = 150; done < all.size() && has_time(); at_once = 400) {
      program_.on_progress(say({"looking for the faulty line; changes tried: {0}",
                                "αναζήτηση της λάθος γραμμής· αλλαγές που δοκιμάστηκαν: {0}"},
                               space_.tried.size()));
      const std::span jobs = std::span(all).subspan(done, std::min(at_once, all.size() - done));
      done += jobs.size();
      const std::vector<JobResult> results = schema_.run(jobs, deadline_);
      for (std::size_t index = 0; index < jobs.size(); ++index) {
        const std::size_t edit = jobs[index].edits.front();
        space_.tried.insert(edit);
        if (pool_.passes(screen, results[index], Asking::rationed) &&
            find_by(ranking_.candidates, &TriedEdit::edit, &edits_[edit]) == nullptr)
          ranking_.candidates.push_back({&edits_[edit], &schema_, {edit}});
      }
      weed_out(schema_);
      // With little to confirm an edit, its rivals must be known too.
      const TriedEdit* const best = ranking_.best_full();
      const bool may_have_rivals =
          ranking_.has_few_checks() && best != nullptr && done < all.size() &&
          edits_[all[done].edits.front()].cost <= EditRanking::most_cost_of_rival(*best) &&
          has_time();
      if (std::optional<Fix> fix = may_have_rivals ? std::nullopt : full_fix()) return fix;
    }
    return std::nullopt;
  }

  std::optional<Fix> search_own_builds() {
    std::vector<std::size_t> apart = schema_.apart();
    std::erase_if(apart, [&](std::size_t each) {
      return each < space_.traps.size() || edits_[each].cost > 2;
    });
    const std::size_t at_once = program_.at_once();
    const double enough = deadline_.seconds_left() - 1.5 / static_cast<double>(at_once);
    for (std::size_t done = 0;
         done < apart.size() && has_time() && deadline_.seconds_left() > enough; done += at_once) {
      std::vector<std::optional<Mutants>> builds(std::min(at_once, apart.size() - done));
      side_by_side(deadline_, builds.size(), program_.threads,
                   [&](std::size_t index, Deadline& own) {
                     const OutlinedCode edited{
                         {source_with(edits_[apart[done + index]]), code_.syntax()}, {}};
                     builds[index].emplace(program_.tester, edited, std::span<const Edit>(), own,
                                           program_.threads);
                   });
      for (std::size_t index = 0; index < builds.size(); ++index) {
        std::optional<Mutants>& built = builds[index];
        if (!built || !built->is_built()) continue;
        const Mutants& build = space_.builds.emplace_back(std::move(*built));
        space_.tried.insert(apart[done + index]);
        ranking_.candidates.push_back({&edits_[apart[done + index]], &build, {}});
        weed_out(build);
        if (std::optional<Fix> fix = full_fix()) return fix;
      }
    }
    return std::nullopt;
  }

  /// Takes the build's candidates through the cases, ever more at a time as fewer are left.
  void weed_out(const Mutants& mutants) {
    constexpr std::size_t kJobsAtOnce = 250;
    while (!deadline_.has_passed()) {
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
      const std::vector<JobResult> results = mutants.run(jobs, deadline_);
      for (std::size_t index = 0; index < jobs.size(); ++index) {
        TriedEdit& owner = *owners[index];
        ranking_.record(
            owner,
            !owner.is_out && pool_.passes(*checks_[owner.tried].on, results[index], Asking::always),
            results[index].end == JobResult::End::timed_out);
      }
    }
  }

  /// Tries an edit on a few hundred more inputs, and on thousands if the program itself fails few
  /// of them. Nothing if the edit fails one, which then joins the checks for the other edits to
  /// face.
  std::optional<FurtherInputs> try_further_inputs(const TriedEdit& candidate) {
    constexpr std::size_t kAtOnce = 160;
    const auto is_generated = [](const Case* each) { return each->is_generated; };
    FurtherInputs further;
    for (const Check& each : checks_)
      further.passed += is_generated(each.on) && count_in(space_.cases, each.on) > 0 ? 1 : 0;
    std::size_t next = std::count_if(space_.cases.begin(), space_.cases.end(), is_generated);
    const double at_first = deadline_.seconds_left();
    for (bool is_first = true; space_.may_generate; is_first = false) {
      // A time-out in a batch is no proof of a failure, so more of those cannot be counted.
      const bool has_enough =
          program_.hangs() || candidate.fixed + further.fixed >= kEnoughFailures;
      const double seconds =
          std::min(at_first - 1, has_enough ? 1.2 : 3.0) - (at_first - deadline_.seconds_left());
      if ((!is_first && seconds <= 0) || (has_enough && further.passed >= kUsualInputs)) break;
      const std::size_t wanted =
          further.passed < kUsualInputs ? kUsualInputs - further.passed : kAtOnce;
      const Cases more = pool_.generated(next, is_first ? std::min(kAtOnce, wanted) : wanted,
                                         std::max(seconds, 0.3));
      if (more.empty()) break;
      next += more.size();
      if (!passes_all(candidate, more, !has_enough, further)) return std::nullopt;
    }
    return further;
  }

  /// Adds to the counts in `further`. With `counts_failures`, the program also runs as it is.
  bool passes_all(const TriedEdit& candidate, const Cases& cases, bool counts_failures,
                  FurtherInputs& further) {
    const std::vector<JobResult> edited = run_on(*candidate.build, cases, candidate.switches);
    const std::vector<JobResult> before = run_on(schema_, counts_failures ? cases : Cases(), {});
    for (std::size_t index = 0; index < cases.size(); ++index) {
      Case& each = *cases[index];
      if (edited[index].end == JobResult::End::timed_out) continue;
      if (!pool_.passes(each, edited[index], Asking::always)) {
        const JobResult own = run_on(schema_, std::span(cases).subspan(index, 1), {}).front();
        checks_.push_back({&each, pool_.passes(each, own, Asking::always)});
        each.milliseconds *= 2;
        return false;
      }
      ++further.passed;
      further.has_other_answer = further.has_other_answer || each.answer != program_.failure.answer;
      const bool failed_before = counts_failures &&
                                 before[index].end != JobResult::End::timed_out &&
                                 find_by(checks_, &Check::on, &each) == nullptr &&
                                 !pool_.passes(each, before[index], Asking::always);
      further.fixed += failed_before ? 1 : 0;
    }
    return true;
  }

  /// The few likeliest of the edit's rivals that are clean.
  std::vector<Edit> clean_rivals_of(const TriedEdit& best) {
    constexpr std::size_t kMostRivals = 3;
    std::vector<Edit> rivals = ranking_.rivals_of(best);
    if (rivals.size() > kMostRivals) rivals.erase(rivals.begin() + kMostRivals, rivals.end());
    std::vector<std::string> sources;
    sources.reserve(rivals.size());
    for (const Edit& rival : rivals) sources.push_back(source_with(rival));
    const std::vector<bool> is_clean = are_clean(program_, sources, deadline_);
    std::vector<Edit> kept;
    for (std::size_t index = 0; index < rivals.size(); ++index) {
      if (is_clean[index]) kept.push_back(rivals[index]);
    }
    return kept;
  }

  /// Precondition: it has failed no case.
  std::set<std::string> tests_passed_by(const TriedEdit& candidate) const {
    std::set<std::string> names;
    for (const Check& each : checks_) {
      if (each.on->test != nullptr && candidate.slow == 0) names.insert(each.on->test->name);
    }
    return names;
  }

  std::optional<Fix> full_fix() {
    for (TriedEdit* best = nullptr;
         (best = ranking_.best_full()) != nullptr && !deadline_.has_passed();) {
      const std::optional<FurtherInputs> further = try_further_inputs(*best);
      if (!further) {
        ++best->tried;
        ++best->unfixed;
        best->is_out = checks_.back().passed_before;
        for (const Mutants& build : space_.builds) weed_out(build);
        continue;
      }
      // If hundreds of inputs all have one answer, an edit that always gives it passes them.
      if (further->passed >= kWellConfirmed && !further->has_other_answer &&
          !any_in(checks_,
                  [&](const Check& each) { return each.on->answer != program_.failure.answer; }))
        return std::nullopt;
      const std::size_t fixed = best->fixed + further->fixed;
      Fix fix{*best->edit,
              fixed,
              fixed,
              {},
              confirm(program_, source_with(*best->edit), deadline_, tests_passed_by(*best))};
      fix.confirmation.generated = further->passed;
      if (fix.confirmation.still_fails) {
        ++best->unfixed;
        best->is_out = fix.confirmation.is_harmful;
        best->was_judged = true;
        continue;
      }
      const std::size_t passed = fix.confirmation.tests + further->passed;
      if (passed < kWellConfirmed) fix.rivals = clean_rivals_of(*best);
      // The less likely an edit is, the more failures it must fix to be believed. Where hundreds of
      // inputs have shown only a few, those that it passes say little for it.
      const bool are_rare = further->passed >= kUsualInputs && fix.edit.cost > 0;
      const std::size_t wanted =
          are_rare ? kEnoughFailures : std::min<std::size_t>(2UL * fix.edit.cost, kEnoughFailures);
      fix.is_doubtful = fixed < passed && fixed < wanted;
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
    if (!EditRanking::stands_alone(*best)) return std::nullopt;
    const bool is_harmless =
        best->was_judged || (!deadline_.has_passed() &&
                             !confirm(program_, source_with(fix.edit), deadline_).is_harmful);
    return is_harmless ? std::optional(fix) : std::nullopt;
  }

  SearchSpace& space_;
  const std::optional<std::size_t> first_;
  const FailingProgram& program_ = space_.program;
  const SourceCode& code_ = program_.source.code;
  const std::vector<Edit>& edits_ = space_.edits;
  const Mutants& schema_ = space_.builds.front();
  CasePool& pool_ = program_.pool;
  Deadline& deadline_ = space_.deadline;
  EditRanking ranking_{program_.source};
  std::vector<Check>& checks_ = ranking_.checks;
  const SortedCases sorted_ =
      sort_cases(program_, space_.cases,
                 [this](std::span<Case* const> some) { return run_on(schema_, some, {}); });
  const Cases& failing_ = sorted_.failing;
};

/// A guessed input may be illegal, so it cannot rule out an edit that the real tests confirm.
/// `earlier` is what was found with such inputs.
std::optional<Fix> search_on_real_tests(SearchSpace& space, const std::optional<Fix>& earlier) {
  space.cases = space.program.real_cases;
  space.may_generate = false;
  std::optional<Fix> fix = EditSearch(space).run();
  if (!fix || !fix->is_single() || fix->is_doubtful) return earlier;
  // A few samples confirm too little to overrule an edit that has fixed many guessed inputs.
  if (earlier && fix->edit.token != earlier->edit.token &&
      space.program.tester.problem.description().has_only_samples)
    return earlier;
  fix->fails_guessed_inputs = true;
  return fix;
}

}  // namespace

EditSearchResult search_for_edit(FailingProgram& program, Deadline& deadline, double seconds) {
  constexpr double kSecondsOnRealTests = 5;
  using End = EditSearchResult::End;
  const Problem& problem = program.tester.problem;
  const Cases& cases = program.first_cases();
  const bool may_be_vetoed = may_generate_illegal_inputs(problem) &&
                             problem.stored_answer(program.failure.input) &&
                             find_by(cases, &Case::is_generated, true) != nullptr;
  Deadline step = deadline.within(seconds);
  SearchSpace space{program, step, cases};
  if (!space.builds.emplace_back(program.tester, program.source, space.edits, step, program.threads)
           .is_built())
    return {step.has_passed() ? End::out_of_time : End::not_built};
  EditSearch search(space);
  if (!search.has_failures()) return {search.has_time() ? End::not_reproduced : End::out_of_time};
  std::optional<Fix> fix = search.run();
  const End end = search.has_time() ? End::finished : End::out_of_time;
  if (may_be_vetoed && (!fix || fix->is_partial())) {
    step = deadline.within(kSecondsOnRealTests);
    fix = search_on_real_tests(space, fix);
  }
  return {end, std::move(fix), space.tried.size()};
}

}  // namespace plegma
