// Puts into words what the outputs alone have shown.
#include "diagnosis/wording.hpp"
#include "output_analysis/fixes.hpp"

namespace plegma {
namespace {

constexpr Phrase kAlsoPrints{
    "You also print {0}. A judge takes all of the output for the answer, so print nothing else.",
    "Τυπώνεις και {0}. Ο κριτής θεωρεί απάντηση όλη την έξοδο, οπότε μην τυπώνεις τίποτε άλλο."};

Text without_prints(const std::set<int>& lines) {
  return say(by_count(lines.size(),
                      {"Your answers are right once this print, on line {0}, is removed. A judge "
                       "takes all of the output for the answer.",
                       "Οι απαντήσεις σου γίνονται σωστές αν σβήσεις αυτή την εκτύπωση, στη γραμμή "
                       "{0}. Ο κριτής θεωρεί απάντηση όλη την έξοδο."},
                      {"Your answers are right once the prints on lines {0} are removed. A judge "
                       "takes all of the output for the answer.",
                       "Οι απαντήσεις σου γίνονται σωστές αν σβήσεις τις εκτυπώσεις στις γραμμές "
                       "{0}. Ο κριτής θεωρεί απάντηση όλη την έξοδο."}),
             list_of_lines(lines));
}

/// Its code, and its message.
std::pair<std::string_view, Text> words_for(const OutputMistake& mistake) {
  using enum OutputMistake::Kind;
  constexpr Phrase kWithDoubt{"{0} There may be other faults too.",
                              "{0} Ίσως υπάρχουν και άλλα λάθη."};
  const std::string printed = as_code(mistake.printed);
  const Text instead = say(kWriteInstead, printed, as_code(mistake.expected));
  switch (mistake.kind) {
    case form:
      return {code::kOutputForm, mistake.advice};
    case surplus:
      return {code::kExtraOutput, mistake.advice};
    case wrong_words:
      return {code::kOutputForm, instead};
    case label:
      return {
          code::kExtraOutput,
          say({"Your answers are right, but you also print {0}. A judge takes all of the output "
               "for the answer, so print nothing else.",
               "Οι απαντήσεις σου είναι σωστές, αλλά τυπώνεις και {0}. Ο κριτής θεωρεί απάντηση "
               "όλη την έξοδο, οπότε μην τυπώνεις τίποτε άλλο."},
              printed)};
    case label_and_more:
      return {code::kExtraOutput, say(kAlsoPrints, printed)};
    case needless_prints:
      return {code::kExtraOutput, without_prints(mistake.lines)};
    case misspelling:
      return {code::kWarning, say(kWithDoubt, instead)};
    default:
      return {code::kWarning, say(kWithDoubt, say(kAlsoPrints, printed))};
  }
}

}  // namespace

Finding worded(const OutputMistake& mistake, const Setting& /*setting*/) {
  auto [code, message] = words_for(mistake);
  Finding finding = finding_at(code, std::move(message), mistake.line, mistake.column);
  finding.edit = mistake.edit;
  return finding;
}

Finding worded(const KnownBug& bug, const Setting& /*setting*/) {
  Finding finding{code::kKnownBug,
                  say({"Your program answers exactly like one with a common mistake: {0}",
                       "Οι απαντήσεις σου δείχνουν ένα συχνό λάθος: {0}"},
                      bug.description)};
  finding.gist = bug.description;
  return finding;
}

}  // namespace plegma
