// Whether the checker accepts the answers, and rejects them once they are spoilt.
#include "util/memory_streams.hpp"
#include "verification/checks.hpp"
#include "verification/spoiling.hpp"

namespace plegma {
namespace {

constexpr std::array<Spoiling, 6> kOutputSpoilings{
    {{{"an empty output", "κενή έξοδο"}, emptied},
     {{"nonsense", "ασυναρτησίες"}, made_nonsense},
     {{"an output whose first word is changed", "έξοδο με αλλαγμένη την πρώτη λέξη"},
      with_first_word_changed},
     {{"an output whose last word is changed", "έξοδο με αλλαγμένη την τελευταία λέξη"},
      with_last_word_changed},
     {{"an output without its last word", "έξοδο χωρίς την τελευταία λέξη"}, without_last_word},
     {{"more words after a right output", "επιπλέον λέξεις μετά από σωστή έξοδο"},
      with_more_words,
      false}}};

}  // namespace

ProblemCheck check_checker(const CheckedProblem& checked) {
  checked.options.on_progress(say({"trying the checker", "δοκιμή του ελεγκτή"}));
  const FolderProblem* const folder = folder_of(checked.problem);
  if (folder != nullptr && folder->proven_referee() != nullptr) {
    return {CheckStatus::passed, say({"the interactor does not accept just anything",
                                      "ο interactor δεν δέχεται οτιδήποτε"})};
  }
  if (checked.problem.referee() != nullptr)
    return not_checked(say({"there is no interactor yet", "δεν υπάρχει ακόμη interactor"}));
  const Layout* const layout = folder != nullptr ? &folder->layout() : nullptr;
  // In Kattis's format an answer need not be an output.
  const bool may_reject_answers = layout != nullptr && layout->format == Layout::Format::kattis;
  const bool reads_first_line_only =
      layout != nullptr && layout->comparison && layout->comparison->reads_first_line_only;
  ProblemCheck result{CheckStatus::passed, {}};
  SpoilingTrial trial(kOutputSpoilings);
  for (std::size_t index = 0; index < checked.tests.size(); ++index) {
    const std::optional<StoredTest>& stored = checked.tests[index].stored;
    if (!stored) continue;
    const auto objection_to = [checker = stored->checker()](const std::string& output) {
      MemorySource source(output);
      return checker(source).reason;
    };
    const std::string answer = stored->answer();
    const std::optional<Text> objection = objection_to(answer);
    if (!objection) {
      trial.try_on(answer,
                   [&](const std::string& output) { return objection_to(output).has_value(); });
    } else if (!may_reject_answers) {
      result.status = CheckStatus::failed;
      result.details.push_back(
          say({"it rejects the answer to {0}: {1}", "απορρίπτει την απάντηση στο {0}: {1}"},
              checked.name_of(index), *objection));
    }
  }
  if (trial.tried() == 0 && result.details.empty()) {
    return not_checked(say({"no answer is an output that can be spoilt",
                            "καμία απάντηση δεν είναι έξοδος που μπορεί να αλλοιωθεί"}));
  }
  const std::vector<const Spoiling*> accepted = trial.accepted();
  for (const Spoiling* way : accepted) {
    // Whoever compares only the first line has chosen to let the rest pass.
    const bool is_fault = way->is_surely_wrong && !reads_first_line_only;
    result.status = std::max(result.status, is_fault ? CheckStatus::failed : CheckStatus::warning);
    result.details.push_back(say({"it accepts {0}", "δέχεται {0}"}, say(way->name)));
  }
  result.summary = say({"kinds of wrong output that it rejects: {0} of {1}",
                        "είδη λάθος εξόδου που απορρίπτει: {0} από {1}"},
                       trial.tried() - accepted.size(), trial.tried());
  return result;
}

}  // namespace plegma
