// Puts what the search for an edit has found into words.
#include "diagnosis/wording.hpp"
#include "util/quantities.hpp"

namespace plegma {
namespace {

Text joined(const Text& first, const Text& second) {
  return in_symbols("{0} {1}", first, second);
}

Text what_it_passes(const Confirmation& confirmation) {
  const std::size_t tests = confirmation.tests;
  Text in_tests =
      say(by_count(tests, {"{0} test", "{0} αρχείο ελέγχου"}, {"{0} tests", "{0} αρχεία ελέγχου"}),
          tests);
  if (confirmation.generated < 2) return in_tests;
  if (tests == 0)
    return say({"{0} generated inputs", "{0} τυχαίες εισόδους"}, confirmation.generated);
  return say({"{0} and {1} generated inputs", "{0} και {1} τυχαίες εισόδους"}, in_tests,
             confirmation.generated);
}

/// How many failing inputs stand behind a fix. Not every input was also run without it.
Text failures_behind(const Fix& fix) {
  if (fix.is_doubtful) {
    return say({"Only {0} of them failed before, so it may just hide the fault: make sure that you "
                "see why it helps.",
                "Πριν αποτύγχανε μόνο σε {0} από αυτά, οπότε η αλλαγή ίσως απλώς κρύβει το λάθος: "
                "βεβαιώσου ότι καταλαβαίνεις γιατί βοηθά."},
               fix.fixed);
  }
  return say(
      {"At least {0} of them failed before.", "Πριν αποτύγχανε σε τουλάχιστον {0} από αυτά."},
      fix.fixed);
}

Text evidence_for(const SuggestedEdit& suggestion) {
  const Fix& fix = suggestion.fix;
  if (fix.is_partial() && !suggestion.is_second) {
    return say(
        {"That fixes {0} of the {1} inputs on which the program was seen to fail, and breaks "
         "none. There is another fault too.",
         "Έτσι διορθώνονται {0} από τις {1} εισόδους στις οποίες φάνηκε να αποτυγχάνει το "
         "πρόγραμμα, και δεν χαλά καμία. Υπάρχει και άλλο λάθος."},
        fix.fixed, fix.failures);
  }
  const Text passes = what_it_passes(fix.confirmation);
  Text evidence = suggestion.is_second ? say({"With both changes, the program passes {0}.",
                                              "Και με τις δύο αλλαγές το πρόγραμμα περνά {0}."},
                                             passes)
                                       : joined(say({"With that change, the program passes {0}.",
                                                     "Με αυτή την αλλαγή το πρόγραμμα περνά {0}."},
                                                    passes),
                                                failures_behind(fix));
  if (!fix.confirmation.is_too_slow) return evidence;
  return joined(evidence, say({"Larger tests may still need a quicker method.",
                               "Τα μεγαλύτερα αρχεία ελέγχου ίσως θέλουν πιο γρήγορη μέθοδο."}));
}

Finding several_lines(const Fix& fix) {
  std::map<int, const Edit*> by_line{{fix.edit.line, &fix.edit}};
  for (const Edit& rival : fix.rivals) by_line.emplace(rival.line, &rival);
  std::set<int> lines;
  for (const auto& [line, edit] : by_line) lines.insert(line);
  Text message =
      say({"Several lines could be at fault: {0}. With any one of these changes the program passes "
           "{1}, of which {2} failed before. That is too few to tell which is right, if any.",
           "Το λάθος μπορεί να είναι σε διάφορες γραμμές: {0}. Με οποιαδήποτε από τις παρακάτω "
           "αλλαγές το πρόγραμμα περνά {1}, ενώ πριν αποτύγχανε σε {2}. Αυτά δεν αρκούν για να "
           "φανεί αν κάποια είναι η σωστή."},
          list_of_lines(lines), what_it_passes(fix.confirmation), fix.fixed);
  for (const auto& [line, edit] : by_line) {
    message = say({"{0}\nLine {1}: {2}", "{0}\nΓραμμή {1}: {2}"}, message, line,
                  in_symbols("{0}.", advice_of(*edit)));
  }
  return {code::kWrongLogic, message};
}

}  // namespace

Finding worded(const SuggestedEdit& suggestion, const Setting& setting) {
  const Fix& fix = suggestion.fix;
  if (!fix.rivals.empty()) return several_lines(fix);
  const Edit& edit = suggestion.edit();
  Finding finding = finding_at(code::kWrongLogic,
                               in_symbols("{0}. {1}", advice_of(edit), evidence_for(suggestion)),
                               edit.line, edit.column);
  finding.gist = advice_of(edit);
  if (fix.is_single()) finding.edit = as_line_edit(setting.source.code.text(), edit);
  if (fix.fails_guessed_inputs) {
    finding.message =
        joined(finding.message,
               say({"It may still fail on inputs of a guessed shape, which need not be legal.",
                    "Ίσως αποτυγχάνει ακόμη σε εισόδους που μάντεψε το Plegma, οι οποίες μπορεί να "
                    "μην είναι έγκυρες."}));
  } else if (setting.has_guessed_inputs && (fix.is_partial() || fix.confirmation.generated > 0)) {
    finding.message = joined(finding.message, say({"The shape of the generated inputs is a guess.",
                                                   "Τη μορφή των τυχαίων εισόδων τη μάντεψε το "
                                                   "Plegma."}));
  }
  return finding;
}

Text no_change_was_tried(const Text& reason) {
  return say({"No change to the program was tried, as {0}.",
              "Δεν δοκιμάστηκε καμία αλλαγή στο πρόγραμμα, γιατί {0}."},
             reason);
}

Text account_of_search(const EditSearchResult& search) {
  using enum EditSearchResult::End;
  const Text tried = with_thousands(search.edits_tried);
  switch (search.end) {
    case not_built:
      return no_change_was_tried(say({"a copy with changes in it does not compile",
                                      "ένα αντίγραφο με αλλαγές δεν μεταγλωττίζεται"}));
    case not_reproduced:
      return no_change_was_tried(
          say({"its failure does not show in a short run without optimisation",
               "η αποτυχία του δεν φαίνεται σε σύντομη εκτέλεση χωρίς βελτιστοποιήσεις"}));
    case out_of_time:
      return say(
          {"No small change was found that fixes the program. Changes tried before the time "
           "ran out: {0}.",
           "Δεν βρέθηκε μικρή αλλαγή που να διορθώνει το πρόγραμμα. Αλλαγές που δοκιμάστηκαν "
           "ώσπου να τελειώσει ο χρόνος: {0}."},
          tried);
    default:
      return say({"No small change was found that fixes the program, so it may need more than one, "
                  "or another idea. Changes tried: {0}.",
                  "Δεν βρέθηκε μικρή αλλαγή που να διορθώνει το πρόγραμμα, οπότε ίσως χρειάζονται "
                  "περισσότερες ή άλλη ιδέα. Αλλαγές που δοκιμάστηκαν: {0}."},
                 tried);
  }
}

}  // namespace plegma
