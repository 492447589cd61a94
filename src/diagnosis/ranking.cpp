// The order is:
//
//   1. a breach of what the jury's code expects, a mistake in reading, or a Greek letter, as each
//      causes all sorts of other trouble
//   2. the fault that crashed the program
//   3. where its time or memory went, a known bug, or a mistake in its output
//   4. a fault behind a wrong answer
//   5. edits, each after any warning on its line; and then the other warnings
//   6. faults that are incidental, and what a real judge would object to
#include "diagnosis/ranking.hpp"

#include "util/lookup.hpp"

namespace plegma {
namespace {

using Cure = SeenFault::Cure;

/// 0 if it has none. An unset variable is shown at its declaration.
int line_of(const Clue& clue) {
  if (const auto* const seen = std::get_if<SeenFault>(&clue)) {
    const Fault& fault = seen->fault;
    const bool is_declared = fault.kind == Fault::Kind::unset && !fault.name.empty();
    return is_declared && fault.origin > 0 ? fault.origin : fault.line;
  }
  if (const auto* const mistake = std::get_if<OutputMistake>(&clue)) return mistake->line;
  if (const auto* const time = std::get_if<TimeUse>(&clue)) return time->line;
  if (const auto* const memory = std::get_if<MemoryUse>(&clue)) return memory->block.line;
  if (const auto* const reading = std::get_if<ReadingMistake>(&clue))
    return reading->explanation.line;
  const auto* const warning = std::get_if<Warning>(&clue);
  return warning != nullptr ? warning->explanation.line : 0;
}

/// If an edit on another line fixes the program, and gives the variable no first value, then an
/// unset value was only an effect.
bool is_fixed_elsewhere(const Fault& fault, const std::optional<Fix>& fix) {
  if (fault.kind != Fault::Kind::unset || !fix || !fix->is_single()) return false;
  const bool sets_it = !fault.name.empty() && fix->edit.is.starts_with(fault.name + " ");
  return fix->edit.line != fault.line && fix->edit.line != fault.origin && !sets_it;
}

/// Whether the program passes with the fix, and the fix is in its logic and not in a print.
bool mends_the_logic(const Fix& fix) {
  const auto is_in_logic = [](const Edit& edit) { return !edit.is_in_print; };
  if (fix.is_partial()) return fix.second && is_in_logic(fix.edit) && is_in_logic(*fix.second);
  return is_in_logic(fix.edit) || any_in(fix.rivals, is_in_logic);
}

class Ranker {
 public:
  explicit Ranker(Clues clues) : clues_(std::move(clues)) {}

  std::vector<RankedClue> rank() && {
    drop_effects();
    choose_between_output_and_logic();
    if (clues_.breach) add(*clues_.breach);
    if (clues_.reading) add(*clues_.reading);
    if (clues_.greek_letter) ranked_.push_back({*clues_.greek_letter});
    const bool faults_lead = do_faults_lead();
    if (faults_lead) add_faults(explains);
    if (clues_.memory) add(*clues_.memory);
    for (const TimeUse& use : clues_.time) add(use);
    if (clues_.known_bug) add(*clues_.known_bug);
    for (const OutputMistake& mistake : clues_.output) add(mistake);
    if (!faults_lead) add_faults(explains);
    add_edits_and_warnings();
    add_faults([](Bearing bearing) { return !explains(bearing); });
    for (const Clue& objection : clues_.objections) ranked_.push_back({objection});
    return std::move(ranked_);
  }

 private:
  static bool explains(Bearing bearing) { return bearing <= Bearing::explains; }

  void add(Clue clue) {
    ranked_.push_back({std::move(clue), clues_.verdict ? Bearing::explains : Bearing::unknown});
  }

  void drop_effects() {
    std::vector<SeenFault>& faults = clues_.faults;
    if (clues_.reading) faults.clear();
    // Once a program has run off a function's end, or into an endless recursion, its time and its
    // memory are only effects.
    if (clues_.verdict != Verdict::wrong_answer && any_in(faults, is_runaway)) {
      clues_.time.clear();
      clues_.memory.reset();
    }
    const auto* const recursion = clues_.memory ? std::get_if<SeenFault>(&*clues_.memory) : nullptr;
    std::erase_if(faults, [&](const SeenFault& each) {
      return is_fixed_elsewhere(each.fault, clues_.fix) ||
             (recursion != nullptr && each.fault.kind == recursion->fault.kind);
    });
    // The fault that stopped the program comes before an overflow, unless it follows from that.
    if (faults.size() > 1 && clues_.verdict == Verdict::runtime_error &&
        !follows_from_overflow(faults.back().fault))
      std::rotate(faults.begin(), faults.end() - 1, faults.end());
  }

  static bool follows_from_overflow(const Fault& fault) {
    return may_come_from_garbage(fault) || fault.index.value_or(0) < -1;
  }

  /// "Your answers are right" is said only if nothing else explains the output.
  void choose_between_output_and_logic() {
    std::vector<OutputMistake>& output = clues_.output;
    std::optional<Fix>& fix = clues_.fix;
    const bool is_confirmed = any_in(output, std::mem_fn(&OutputMistake::is_confirmed));
    const bool has_other_cause =
        is_confirmed ? find_by(clues_.faults, &SeenFault::cure, Cure::passes) != nullptr ||
                           (fix && mends_the_logic(*fix))
                     : fix && fix->is_single();
    if (has_other_cause) {
      output.clear();
    } else if (is_confirmed && fix &&
               !(fix->is_single() && fix->edit.line == output.front().line)) {
      // What looked like something printed beside the answer may be one value too many.
      if (output.front().kind == OutputMistake::Kind::surplus) return output.clear();
      fix.reset();
    }
  }

  Bearing bearing_of(const SeenFault& seen) const {
    if (!clues_.verdict) return Bearing::unknown;
    if (!seen.is_on_the_failure) return Bearing::on_another_input;
    const bool has_fix = clues_.fix && clues_.fix->is_single();
    if (seen.wrong_without_it)
      return has_fix ? Bearing::cured_by_the_edit : Bearing::absent_from_a_failure;
    if (any_in(clues_.output, std::mem_fn(&OutputMistake::is_confirmed)))
      return Bearing::beside_the_cause;
    return seen.cure == Cure::changes_nothing && !has_fix ? Bearing::harmless : Bearing::explains;
  }

  /// Behind a wrong answer, a fault may be harmless. And a loop that never ends soon overflows its
  /// counter, or reads past the input.
  bool do_faults_lead() const {
    const bool follows_loop =
        find_by(clues_.time, &TimeUse::kind, TimeUse::Kind::endless) != nullptr &&
        !clues_.faults.empty() && may_come_from_garbage(clues_.faults.front().fault);
    // An overflow does not use up the time.
    const bool is_only_overflow = clues_.faults.size() == 1 && !clues_.time.empty() &&
                                  clues_.faults.front().fault.kind == Fault::Kind::overflow;
    return clues_.verdict != Verdict::wrong_answer && !follows_loop && !is_only_overflow;
  }

  void add_faults(bool (*is_wanted)(Bearing)) {
    for (const SeenFault& seen : clues_.faults) {
      if (is_wanted(bearing_of(seen))) ranked_.push_back({seen, bearing_of(seen)});
    }
  }

  /// An edit on the line of an earlier clue is that clue's remedy, and joins it.
  void add_edit(const SuggestedEdit& suggestion) {
    const bool has_rivals = !suggestion.fix.rivals.empty();
    for (RankedClue& earlier : ranked_) {
      const int line = line_of(earlier.clue);
      if (has_rivals || line != suggestion.edit().line || earlier.remedy) continue;
      earlier.remedy = suggestion;
      return;
    }
    add(suggestion);
  }

  void add_edits_and_warnings() {
    constexpr std::size_t kMostWarnings = 2;
    std::vector<SuggestedEdit> edits;
    if (clues_.fix) edits.push_back({*clues_.fix});
    if (clues_.fix && clues_.fix->second) edits.push_back({*clues_.fix, true});
    const auto has_edit = [&](const Warning& warning) {
      return any_in(edits, [&](const SuggestedEdit& each) {
        return each.fix.rivals.empty() && each.edit().line == warning.explanation.line;
      });
    };
    std::vector<Warning> warnings;
    for (const Warning& warning : clues_.warnings) {
      if (warnings.size() < kMostWarnings && !is_said_already(warning, warnings))
        warnings.push_back(warning);
    }
    for (const Warning& warning : warnings) {
      if (has_edit(warning)) add(warning);
    }
    for (const SuggestedEdit& edit : edits) add_edit(edit);
    for (const Warning& warning : warnings) {
      if (!has_edit(warning)) ranked_.push_back({warning});
    }
  }

  bool is_said_already(const Warning& warning, const std::vector<Warning>& earlier) const {
    const auto is_on_its_line = [&](const auto& other) {
      return other.explanation.line == warning.explanation.line;
    };
    const auto is_unset = [](const SeenFault& seen) {
      return seen.fault.kind == Fault::Kind::unset;
    };
    if (warning.is_of_unset_value &&
        ((clues_.reading && !clues_.reading->lacks_address) || any_in(clues_.faults, is_unset) ||
         any_in(earlier, std::mem_fn(&Warning::is_of_unset_value))))
      return true;
    return any_in(earlier, is_on_its_line) || (clues_.reading && is_on_its_line(*clues_.reading)) ||
           (clues_.greek_letter && is_on_its_line(*clues_.greek_letter));
  }

  Clues clues_;
  std::vector<RankedClue> ranked_;
};

}  // namespace

bool may_come_from_garbage(const Fault& fault) {
  using enum Fault::Kind;
  constexpr std::int64_t kHuge = 10'000'000;
  return fault.kind == wild || fault.kind == overflow || fault.kind == exception ||
         fault.kind == aborted || fault.kind == recursion ||
         (fault.index && (*fault.index > kHuge || *fault.index < -kHuge));
}

bool is_runaway(const SeenFault& seen) {
  return seen.is_on_the_failure && seen.has_small_input &&
         (seen.fault.kind == Fault::Kind::no_return || seen.fault.kind == Fault::Kind::recursion);
}

std::vector<RankedClue> rank(const Clues& clues) {
  return Ranker(clues).rank();
}

}  // namespace plegma
