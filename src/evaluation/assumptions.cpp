#include "evaluation/assumptions.hpp"

#include "util/lookup.hpp"

namespace plegma {
namespace {

/// What the checker said of the first output that it passed though it differs from the answer.
std::optional<Text> note_on_a_pass(const Evaluation& evaluation) {
  for (const GradedTest& test : evaluation.grade.tests) {
    if (test.result.note && !test.result.failed()) return test.result.note;
  }
  return evaluation.search.note_on_a_pass;
}

/// Whether it fails on an input that is no test, and that no validator has seen.
bool fails_on_guessed_input(const Evaluation& evaluation) {
  const Problem& problem = evaluation.tester.problem;
  return evaluation.failure && may_generate_illegal_inputs(problem) &&
         !problem.stored_answer(evaluation.failure->input);
}

}  // namespace

std::vector<Assumption> assumptions_behind(const Evaluation& evaluation, const Assumed& assumed) {
  const std::optional<Failure>& failure = evaluation.failure;
  const auto ever_got = [&](Verdict verdict) {
    return evaluation.tests_with(verdict) > 0 || (failure && failure->result.verdict == verdict);
  };
  std::vector<Assumption> assumptions;
  if (const std::optional<Text> note = note_on_a_pass(evaluation))
    assumptions.push_back({assumed_part::kComparison, *note});
  if (failure && failure->result.note)
    assumptions.push_back({assumed_part::kComparison, *failure->result.note});
  const auto* const search = std::get_if<StressPlan>(&evaluation.plan);
  if (search != nullptr && fails_on_guessed_input(evaluation)) {
    const auto departure_of =
        evaluation.tester.problem.generator().value_or(Generator()).departure_of;
    const std::optional<Text> departure =
        departure_of ? departure_of(failure->input) : std::nullopt;
    assumptions.push_back(
        {assumed_part::kInputs,
         departure
             ? say({"This input rests on a wider reading of the samples: {1}. If the statement "
                    "rules that out, {0}.",
                    "Αυτή η είσοδος στηρίζεται σε ευρύτερη ανάγνωση των παραδειγμάτων: {1}. Αν "
                    "η εκφώνηση το αποκλείει, {0}."},
                   search->remedy, *departure)
             : say({"The format is a guess, so this input may break a promise of the "
                    "statement. If it does, {0}.",
                    "Η μορφή είναι εικασία, οπότε αυτή η είσοδος ίσως παραβιάζει κάτι που "
                    "υπόσχεται η εκφώνηση. Αν ναι, {0}."},
                   search->remedy)});
  }
  if (assumed.interactor) {
    assumptions.push_back(
        {assumed_part::kInteractor,
         say({"The problem has no interactor yet, so the sample's replies were replayed. That "
              "holds "
              "only while the program asks the same questions, and cannot show a missing flush. To "
              "judge any dialogue, complete interactor.py.",
              "Το πρόβλημα δεν έχει ακόμη interactor, οπότε επαναλήφθηκαν οι απαντήσεις του "
              "παραδείγματος. Αυτό ισχύει μόνο όσο το πρόγραμμα κάνει τις ίδιες ερωτήσεις, και δεν "
              "δείχνει αν λείπει flush. Για να κρίνεται κάθε διάλογος, ολοκλήρωσε το "
              "interactor.py."})});
  }
  if (assumed.points && search == nullptr &&
      any_in(evaluation.grade.tests,
             [](const GradedTest& test) { return !test.result.failed(); }) &&
      failure)
    assumptions.push_back(assumed_points());
  const Resources& limits = evaluation.tester.resources;
  if (assumed.time_limit && ever_got(Verdict::time_limit))
    assumptions.push_back(assumed_time_limit(limits.seconds));
  if (assumed.memory_limit && ever_got(Verdict::memory_limit))
    assumptions.push_back(assumed_memory_limit(limits.memory_mb));
  return assumptions;
}

void qualify_findings(Evaluation& evaluation) {
  if (!evaluation.failure || !evaluation.failure->result.note) return;
  for (Finding& finding : evaluation.findings) {
    if (finding.code != code::kWrongLogic && finding.code != code::kOutputForm) continue;
    finding.message = say({"{0} That is a fault only if no other output is right.",
                           "{0} Αυτό είναι λάθος μόνο αν δεν είναι σωστή και άλλη έξοδος."},
                          finding.message);
  }
}

}  // namespace plegma
