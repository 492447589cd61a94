#include "mutation/edit_ranking.hpp"

#include <algorithm>

#include "syntax/words.hpp"
#include "util/lookup.hpp"
#include "util/strings.hpp"

namespace plegma {
namespace {

/// A wrong operator or literal, unlike a bound that is off by one, is seldom shown by one test
/// alone.
bool would_fail_often(const Edit& edit) {
  const bool moves_a_bound = count_in(others_like(edit.was, "< <=,> >="), edit.is) > 0;
  const bool is_operator = is_listed(edit.was, words::kSpelledOperators) ||
                           edit.was.find_first_not_of("+-*/%<>=!&|^") == std::string::npos;
  const bool is_literal = edit.was.starts_with('"') || edit.was.starts_with('\'');
  return edit.kind == Edit::Kind::replace && edit.cost > 0 && !moves_a_bound &&
         (is_operator || is_literal);
}

}  // namespace

void EditRanking::record(TriedEdit& candidate, bool passes, bool timed_out) const {
  const bool passed_before = checks[candidate.tried++].passed_before;
  if (candidate.is_out) return;
  // A program that is right may well take longer than one that gives up early.
  if (timed_out && !passed_before && candidate.fixed > 2 * candidate.slow++) return;
  if (!passed_before) ++(passes ? candidate.fixed : candidate.unfixed);
  candidate.is_out = (passed_before && !passes) || candidate.unfixed > candidate.fixed + 3;
}

bool EditRanking::is_finished(const TriedEdit& candidate) const {
  return !candidate.is_out && candidate.tried == checks.size();
}

// Of hundreds of edits, some pass a few tests by chance. So the less likely an edit is, the more it
// must fix. One variable passes for another most easily of all.
bool EditRanking::may_be_luck(const TriedEdit& candidate) const {
  const Edit& edit = *candidate.edit;
  if (!has_few_checks()) return false;
  if (edit.cost == Edit::kUnlikeliest) return candidate.fixed < 3 || candidate.unfixed > 0;
  const bool changes_variable = source_.outline.find(edit.was, edit.token) != nullptr &&
                                source_.outline.find(edit.is, edit.token) != nullptr;
  if (!changes_variable) {
    return candidate.fixed < 2 && (edit.cost > 2 || (checks.size() > 2 && would_fail_often(edit)));
  }
  if (candidate.fixed < 2 || candidate.unfixed > 0) return true;
  return edit.kind == Edit::Kind::swap ? edit.cost > 2 : candidate.fixed + checks.size() < 6;
}

TriedEdit* EditRanking::best_full() {
  const auto best = std::find_if(candidates.begin(), candidates.end(), [&](const TriedEdit& each) {
    return is_finished(each) && each.unfixed == 0 && !may_be_luck(each);
  });
  return best == candidates.end() ? nullptr : &*best;
}

const TriedEdit* EditRanking::best_partial() const {
  const TriedEdit* best = nullptr;
  for (const TriedEdit& each : candidates) {
    const bool fixes_most =
        each.fixed > each.unfixed && each.fixed >= (each.edit->cost <= 1 ? 2 : 3);
    if (is_finished(each) && fixes_most && !may_be_luck(each) &&
        (best == nullptr || each.fixed > best->fixed))
      best = &each;
  }
  return best;
}

// In a program whose method is wrong, some edit nearly always fixes a handful of tests by chance.
bool EditRanking::stands_alone(const TriedEdit& partial) {
  constexpr std::size_t kLeastFixed = 12;
  return partial.edit->cost == 0 || partial.fixed >= kLeastFixed;
}

// An edit that has fixed only a failure or two may be luck, so even a less likely one is its rival.
int EditRanking::most_cost_of_rival(const TriedEdit& best) {
  const bool is_weak = best.fixed <= 2 || best.unfixed > 0;
  return best.edit->cost + (is_weak && best.edit->cost > 0 ? 1 : 0);
}

std::vector<Edit> EditRanking::rivals_of(const TriedEdit& best) const {
  std::vector<Edit> rivals;
  for (const TriedEdit& each : candidates) {
    if (is_finished(each) && each.fixed == best.fixed &&
        each.edit->cost <= most_cost_of_rival(best) && each.edit->line != best.edit->line &&
        find_by(rivals, &Edit::line, each.edit->line) == nullptr)
      rivals.push_back(*each.edit);
  }
  return rivals;
}

}  // namespace plegma
