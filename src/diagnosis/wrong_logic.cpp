// Puts what the search for an edit has found into words.
#include <set>

#include "diagnosis/edit_search.hpp"
#include "diagnosis/steps.hpp"
#include "util/lookup.hpp"
#include "util/strings.hpp"

namespace plegma {
namespace {

Text what_it_passes(const Confirmation& confirmation) {
  const auto& [tests, generated, is_too_slow, still_fails, breaks_a_test] = confirmation;
  Text in_tests =
      say(by_count(tests, {"{0} test", "{0} αρχείο ελέγχου"}, {"{0} tests", "{0} αρχεία ελέγχου"}),
          tests);
  if (generated < 2) return in_tests;
  return say({"{0} and {1} generated inputs", "{0} και {1} τυχαίες εισόδους"}, in_tests, generated);
}

Text how_confirmed(const Phrase& sentence, const Confirmation& confirmation) {
  Text passes = say(sentence, what_it_passes(confirmation));
  if (!confirmation.is_too_slow) return passes;
  return in_symbols("{0} {1}", passes,
                    say({"Larger tests may still need a quicker method.",
                         "Τα μεγαλύτερα αρχεία ελέγχου ίσως θέλουν πιο γρήγορη μέθοδο."}));
}

Finding finding_at(const SourceCode& code, const Edit& edit, const Text& evidence) {
  const Token& token = code.tokens()[edit.place];
  return {code::kWrongLogic,
          in_symbols("{0} {1}", advice_of(edit), evidence),
          token.line,
          {},
          token.column};
}

Finding full_finding(const SourceCode& code, const Fix& fix) {
  if (!fix.rivals.empty()) {
    std::set<int> lines{code.tokens()[fix.edit.place].line};
    for (const Edit& rival : fix.rivals) lines.insert(code.tokens()[rival.place].line);
    return {code::kWrongLogic,
            say({"Several lines could be at fault: {0}. A small change on any one of them makes "
                 "the program pass {1}, and that is too few to tell which is right.",
                 "Το λάθος μπορεί να είναι σε διάφορες γραμμές: {0}. Με μια μικρή αλλαγή σε "
                 "οποιαδήποτε από αυτές το πρόγραμμα περνά {1}, που δεν αρκούν για να φανεί ποια "
                 "είναι η σωστή."},
                list_of_lines(lines), what_it_passes(fix.confirmation))};
  }
  Finding finding = finding_at(code, fix.edit,
                               how_confirmed({"With that change, the program passes {0}.",
                                              "Με αυτή την αλλαγή το πρόγραμμα περνά {0}."},
                                             fix.confirmation));
  if (fix.is_doubtful) {
    finding.message = say({"{0} Only {1} of them failed before, so it may just hide the fault: "
                           "make sure that you see why it helps.",
                           "{0} Πριν αποτύγχανε μόνο σε {1} από αυτά, οπότε η αλλαγή ίσως απλώς "
                           "κρύβει το λάθος: βεβαιώσου ότι καταλαβαίνεις γιατί βοηθά."},
                          finding.message, fix.fixed);
  }
  finding.edit = as_line_edit(code.text(), fix.edit);
  return finding;
}

std::vector<Finding> partial_findings(const SourceCode& code, const Fix& fix) {
  std::vector findings{
      finding_at(code, fix.edit,
                 say({"That fixes {0} of the {1} inputs on which the program was seen to fail, and "
                      "breaks none. There is another fault too.",
                      "Έτσι διορθώνονται {0} από τις {1} εισόδους στις οποίες φάνηκε να "
                      "αποτυγχάνει το πρόγραμμα, και δεν χαλά καμία. Υπάρχει και άλλο λάθος."},
                     fix.fixed, fix.failures))};
  if (!fix.second) return findings;
  findings.push_back(finding_at(code, *fix.second,
                                how_confirmed({"With both changes, the program passes {0}.",
                                               "Και με τις δύο αλλαγές το πρόγραμμα περνά {0}."},
                                              fix.confirmation)));
  return findings;
}

}  // namespace

std::string list_of_lines(const std::set<int>& lines) {
  std::string list;
  for (const int line : lines) list += (list.empty() ? "" : ", ") + std::to_string(line);
  return list;
}

WrongLogic find_wrong_logic(const DiagnosisContext& context, Cases& cases) {
  const std::optional<Fix> fix = search_for_edit(context, cases);
  if (!fix) return {};
  const SourceCode& code = context.editable->code;
  const bool is_partial = fix->fixed < fix->failures;
  WrongLogic logic{
      is_partial ? partial_findings(code, *fix) : std::vector{full_finding(code, *fix)},
      is_partial || !fix->rivals.empty() ? std::nullopt : std::optional(fix->edit)};
  Text& last = logic.findings.back().message;
  if (fix->fails_guessed_inputs) {
    last =
        say({"{0} It may still fail on inputs of a guessed shape, which need not be legal.",
             "{0} Ίσως αποτυγχάνει ακόμη σε εισόδους εικαζόμενης μορφής, που μπορεί να μην είναι "
             "έγκυρες."},
            last);
  } else if (may_generate_illegal_inputs(context.tester.problem) &&
             (is_partial || fix->confirmation.generated > 0)) {
    last = say({"{0} The shape of the generated inputs is a guess.",
                "{0} Η μορφή των τυχαίων εισόδων είναι εικασία."},
               last);
  }
  return logic;
}

}  // namespace plegma
