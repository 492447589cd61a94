#include "diagnosis/edit_search.hpp"

#include <algorithm>

#include "diagnosis/cases.hpp"
#include "util/lookup.hpp"
#include "util/strings.hpp"

namespace plegma {
namespace {

constexpr std::size_t kMostGenerated = 500;
constexpr std::size_t kWellConfirmed = 25;  // inputs
constexpr double kSecondsToConfirm = 2;     // which the search leaves

struct Candidate {
  const Edit* edit;
  const Mutants* build;
  std::vector<std::size_t> switches;  // none if the edit is in the build's source
  std::size_t tried = 0;              // of the search's cases, in order
  std::size_t fixed = 0;
  std::size_t unfixed = 0;
  std::size_t slow = 0;
  bool is_out = false;
  bool was_judged = false;  // in a build of its own
};

class EditSearch {
 public:
  EditSearch(const DiagnosisContext& context, const SourceCode& code)
      : context_(context), code_(code) {}

  std::optional<Fix> run() {
    constexpr std::size_t kMostScreens = 3;
    const Mutants& mutants =
        builds_.emplace_back(context_.tester, code_, outline_, edits_, budget_);
    if (!mutants.is_built()) return std::nullopt;
    sort_cases(mutants);
    if (failing_.empty()) return std::nullopt;
    std::optional<Fix> fix = search_in(mutants, *failing_.front());
    if (!fix) fix = search_apart(mutants);
    // An edit that fixes most failures is likely to fix one of the first three.
    for (std::size_t screen = 1;
         !fix && screen < std::min(failing_.size(), kMostScreens) && best_partial() == nullptr;
         ++screen)
      fix = search_in(mutants, *failing_[screen]);
    return fix ? fix : partial_fix(mutants);
  }

 private:
  bool has_time() const { return budget_.seconds_left() > kSecondsToConfirm; }
  bool has_few_cases() const { return order_.size() < kWellConfirmed; }

  /// With the first edit, once the search is for a second.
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

  /// Runs the program as it is. A case on which it is slow is of no use, unless no other fails.
  void sort_cases(const Mutants& mutants) {
    constexpr std::size_t kMostRetried = 8;
    std::vector<Case*> passing;
    std::vector<Case*> waiting = cases_.first();
    for (Case* each : waiting) each->milliseconds = code_.language().edit_rules.usual_ms;
    failing_.clear();
    order_.clear();
    for (int round = 0; round < 3 && failing_.empty() && !waiting.empty(); ++round) {
      std::vector<Job> jobs;
      for (const Case* each : waiting) jobs.push_back(job_for(*each, {}));
      const std::vector<JobResult> results = mutants.run(jobs);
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
      if (index < passing.size()) order_.emplace_back(passing[passing.size() - 1 - index], true);
      if (index < failing_.size())
        order_.emplace_back(failing_[failing_.size() - 1 - index], false);
    }
  }

  /// Tries each edit on one failing case, and those that pass it on the rest.
  std::optional<Fix> search_in(const Mutants& mutants, Case& screen) {
    std::vector<std::size_t> usable = mutants.usable();
    std::erase_if(usable, [&](std::size_t each) {
      const Edit& edit = edits_[each];
      return first_ && edit.begin < edits_[*first_].end && edits_[*first_].begin < edit.end;
    });
    for (std::size_t done = 0, at_once = 150; done < usable.size() && has_time(); at_once = 400) {
      context_.on_progress(say({"looking for the faulty line; changes tried: {0}",
                                "αναζήτηση της λάθος γραμμής· αλλαγές που δοκιμάστηκαν: {0}"},
                               tried_));
      std::vector<Job> jobs;
      for (; done < usable.size() && jobs.size() < at_once; ++done)
        jobs.push_back(job_for(screen, {usable[done]}));
      const std::vector<JobResult> results = mutants.run(jobs);
      tried_ += jobs.size();
      for (std::size_t index = 0; index < jobs.size(); ++index) {
        const std::size_t edit = jobs[index].edits.front();
        if (cases_.passes(screen, results[index]) &&
            find_by(candidates_, &Candidate::edit, &edits_[edit]) == nullptr)
          candidates_.push_back({&edits_[edit], &mutants, {edit}});
      }
      weed_out(mutants);
      // With little to confirm an edit, its rivals must be known too.
      const Candidate* const best = best_full();
      const bool may_have_rivals = has_few_cases() && best != nullptr && done < usable.size() &&
                                   edits_[usable[done]].cost <= most_cost_of_rival(*best) &&
                                   has_time();
      if (std::optional<Fix> fix = may_have_rivals ? std::nullopt : full_fix()) return fix;
    }
    return std::nullopt;
  }

  std::optional<Fix> search_apart(const Mutants& mutants) {
    constexpr double kMostSeconds = 1.5;
    const double enough = budget_.seconds_left() - kMostSeconds;
    for (const std::size_t index : mutants.apart()) {
      if (!has_time() || budget_.seconds_left() < enough || edits_[index].cost > 2) break;
      const SourceCode edited(with_edit(code_.text(), edits_[index]), code_.language(),
                              SourceCode::Operators::joined);
      const Mutants& own = builds_.emplace_back(context_.tester, edited, Outline(),
                                                std::span<const Edit>(), budget_);
      if (!own.is_built()) continue;
      candidates_.push_back({&edits_[index], &own, {}});
      weed_out(own);
      if (std::optional<Fix> fix = full_fix()) return fix;
    }
    return std::nullopt;
  }

  /// Takes the build's candidates through the cases, ever more at a time as fewer are left.
  void weed_out(const Mutants& mutants) {
    constexpr std::size_t kJobsAtOnce = 250;
    while (!budget_.is_spent()) {
      std::vector<Candidate*> open;
      for (Candidate& each : candidates_) {
        if (each.build == &mutants && !each.is_out && each.tried < order_.size() &&
            open.size() < kJobsAtOnce / 2)
          open.push_back(&each);
      }
      if (open.empty() || (!has_time() && best_full() != nullptr)) return;
      std::vector<Job> jobs;
      std::vector<Candidate*> owners;
      for (Candidate* each : open) {
        const std::size_t end =
            each->tried + std::min(kJobsAtOnce / open.size(), 6 + 8 * each->tried);
        for (std::size_t index = each->tried; index < std::min(end, order_.size()); ++index) {
          jobs.push_back(job_for(*order_[index].first, each->switches));
          owners.push_back(each);
        }
      }
      const std::vector<JobResult> results = mutants.run(jobs);
      for (std::size_t index = 0; index < jobs.size(); ++index)
        record(*owners[index], results[index]);
    }
  }

  void record(Candidate& candidate, const JobResult& result) {
    const auto [each, passed_before] = order_[candidate.tried++];
    if (candidate.is_out) return;
    // A program that is right may well take longer than one that gives up early.
    if (result.end == JobResult::End::timed_out && !passed_before &&
        candidate.fixed > 2 * candidate.slow++)
      return;
    const bool passes = cases_.passes(*each, result);
    if (!passed_before) ++(passes ? candidate.fixed : candidate.unfixed);
    candidate.is_out = (passed_before && !passes) || candidate.unfixed > candidate.fixed + 3;
  }

  bool is_finished(const Candidate& candidate) const {
    return !candidate.is_out && candidate.tried == order_.size();
  }

  /// On a few tests one variable passes for another by chance, so it must fix more than others.
  bool may_be_luck(const Candidate& candidate) const {
    const Edit& edit = *candidate.edit;
    const bool changes_variable = outline_.find(edit.was, edit.place) != nullptr &&
                                  outline_.find(edit.is, edit.place) != nullptr;
    return has_few_cases() && changes_variable &&
           (candidate.fixed < 2 || candidate.unfixed > 0 ||
            (edit.kind == Edit::Kind::swap && edit.cost > 2));
  }

  Candidate* best_full() {
    const auto best =
        std::find_if(candidates_.begin(), candidates_.end(), [&](const Candidate& each) {
          return is_finished(each) && each.unfixed == 0 && !may_be_luck(each);
        });
    return best == candidates_.end() ? nullptr : &*best;
  }

  const Candidate* best_partial() const {
    const Candidate* best = nullptr;
    for (const Candidate& each : candidates_) {
      const bool fixes_most =
          each.fixed > each.unfixed && each.fixed >= (each.edit->cost <= 1 ? 2 : 3);
      if (is_finished(each) && fixes_most && !may_be_luck(each) &&
          (best == nullptr || each.fixed > best->fixed))
        best = &each;
    }
    return best;
  }

  /// How many further inputs it passes. One that it fails joins the cases, for the others to face.
  std::optional<std::size_t> passes_further_inputs(const Candidate& candidate) {
    constexpr std::size_t kAtOnce = 160;
    constexpr double kMostSeconds = 1.2;
    const double enough = std::max(budget_.seconds_left() - kMostSeconds, 1.0);
    std::size_t passed = std::count_if(order_.begin(), order_.end(), [&](const auto& each) {
      return each.first->is_generated && count_in(cases_.first(), each.first) > 0;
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
          order_.emplace_back(
              more[index],
              cases_.passes(*more[index], builds_.front().run({&as_it_is, 1}).front()));
          more[index]->milliseconds *= 2;
          return std::nullopt;
        }
        ++passed;
      }
    }
    return passed;
  }

  /// Precondition: it has failed no case.
  std::set<std::string> tests_passed_by(const Candidate& candidate) const {
    std::set<std::string> names;
    for (const auto& [each, passed_before] : order_) {
      if (each->test && candidate.slow == 0) names.insert(*each->test);
    }
    return names;
  }

  std::optional<Fix> full_fix() {
    for (Candidate* best = nullptr; (best = best_full()) != nullptr && !budget_.is_spent();) {
      const std::optional<std::size_t> generated = passes_further_inputs(*best);
      if (!generated) {
        ++best->tried;
        ++best->unfixed;
        best->is_out = order_.back().second;
        for (const Mutants& build : builds_) weed_out(build);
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
      if (fix.confirmation.tests + *generated < kWellConfirmed) fix.rivals = rivals_of(*best);
      return fix;
    }
    return std::nullopt;
  }

  /// The less that speaks for an edit, the less likely its rivals need to be.
  static int most_cost_of_rival(const Candidate& best) {
    const bool is_weak = best.fixed <= 2 || best.unfixed > 0;
    return best.edit->cost + (is_weak && best.edit->cost > 0 ? 1 : 0);
  }

  std::vector<Edit> rivals_of(const Candidate& best) const {
    const auto line = [&](const Edit& edit) { return code_.tokens()[edit.place].line; };
    std::vector<Edit> rivals;
    for (const Candidate& each : candidates_) {
      if (is_finished(each) && each.fixed == best.fixed &&
          each.edit->cost <= most_cost_of_rival(best) && line(*each.edit) != line(*best.edit) &&
          !any_in(rivals, [&](const Edit& rival) { return line(rival) == line(*each.edit); }))
        rivals.push_back(*each.edit);
    }
    return rivals;
  }

  std::optional<Fix> partial_fix(const Mutants& mutants) {
    const Candidate* const best = best_partial();
    if (best == nullptr || (has_few_cases() && !rivals_of(*best).empty())) return std::nullopt;
    Fix fix{*best->edit, best->fixed, best->fixed + best->unfixed};
    const bool was_judged = best->was_judged;
    // A fault that only large tests show is out of the search's reach.
    if (best->build == &mutants && has_time() && !was_judged) {
      first_ = best->switches.front();
      candidates_.clear();
      sort_cases(mutants);
      const std::optional<Fix> second =
          failing_.empty() ? std::nullopt : search_in(mutants, *failing_.front());
      if (second && second->rivals.empty()) {
        fix.second = second->edit;
        fix.confirmation = second->confirmation;
        return fix;
      }
    }
    const bool is_harmless =
        was_judged ||
        (!budget_.is_spent() &&
         !confirm(context_, with_edit(code_.text(), fix.edit), budget_).breaks_a_test);
    return is_harmless ? std::optional(fix) : std::nullopt;
  }

  const DiagnosisContext& context_;
  const SourceCode& code_;
  Cases cases_{context_};
  CpuBudget budget_{8};  // on two cores; the last step may run a little past it
  const Outline outline_ = outline_of(code_);
  const std::vector<Edit> edits_ = edits_for(code_, outline_);
  std::deque<Mutants> builds_;
  std::vector<Case*> failing_;
  std::vector<std::pair<Case*, bool>> order_;  // with whether the program as it is passes
  std::deque<Candidate> candidates_;
  std::size_t tried_ = 0;
  std::optional<std::size_t> first_;  // a partial fix
};

}  // namespace

std::optional<Fix> search_for_edit(const DiagnosisContext& context, const SourceCode& code) {
  return EditSearch(context, code).run();
}

}  // namespace plegma
