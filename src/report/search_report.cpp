#include "report/search_report.hpp"

#include "util/lookup.hpp"
#include "util/notation.hpp"
#include "util/strings.hpp"

namespace plegma {
namespace {

/// Each once, with semicolons between them.
Text listed(const std::vector<Text>& kinds) {
  Text text;
  std::vector<std::string> seen;
  for (const Text& kind : kinds) {
    if (count_in(seen, kind.in(Language::english)) > 0) continue;
    seen.push_back(kind.in(Language::english));
    text = text.empty() ? kind : in_symbols("{0}; {1}", text, kind);
  }
  return text;
}

Text size_named(const Text& name, std::uint64_t size) {
  return name.empty() ? say({"size {0}", "μέγεθος {0}"}, with_thousands(size))
                      : in_symbols("{0} = {1}", name, with_thousands(size));
}

/// "sorted; N = 200,000". A kind may be named by its sizes already.
Text kind_and_size(const LargeInput& input) {
  if (input.dimension.name.empty() || contains_any(input.kind.in(Language::english), {" = "}))
    return input.kind;
  return in_symbols("{0}; {1}", input.kind, size_named(to_text(input.dimension.name), input.value));
}

void add_full_size(const Generator& generator, const SearchResult& search,
                   std::vector<Text>& lines) {
  const std::vector<FullSizeRun>& runs = search.full_size;
  if (runs.empty()) {
    lines.push_back(
        say({"No input of full size was tried.", "Δεν δοκιμάστηκε είσοδος μέγιστου μεγέθους."}));
    return;
  }
  std::vector<Text> kinds;
  kinds.reserve(runs.size());
  for (const FullSizeRun& run : runs) kinds.push_back(run.input.kind);
  lines.push_back(
      generator.largest_sizes.empty()
          ? say({"At the limits, it tried: {0}.", "Στα όρια δοκιμάστηκαν: {0}."}, listed(kinds))
          : say({"At full size ({0}), it tried: {1}.",
                 "Στο μέγιστο μέγεθος ({0}) δοκιμάστηκαν: {1}."},
                generator.largest_sizes, listed(kinds)));
  const auto checked =
      std::count_if(runs.begin(), runs.end(), std::mem_fn(&FullSizeRun::was_checked));
  if (checked > 0) {
    lines.push_back(say({"Checks for an overflow or a wrong index ran on {0} of those {1} inputs.",
                         "Έλεγχοι για υπερχείλιση ή λάθος θέση πίνακα έγιναν σε {0} από αυτές τις "
                         "{1} εισόδους."},
                        checked, runs.size()));
  }
  const auto compared =
      std::count_if(runs.begin(), runs.end(), std::mem_fn(&FullSizeRun::was_compared));
  if (compared == std::ssize(runs)) return;
  lines.push_back(compared == 0 ? say({"Answers were not compared there.",
                                       "Εκεί οι απαντήσεις δεν συγκρίθηκαν."})
                                : say({"Answers were compared on only {0} of them.",
                                       "Οι απαντήσεις συγκρίθηκαν μόνο σε {0} από αυτές."},
                                      compared));
}

void add_described_reach(const Problem& problem, const Generator& generator,
                         const SearchResult& search, std::vector<Text>& lines) {
  add_full_size(generator, search, lines);
  const bool has_uncompared =
      search.full_size.empty() ||
      find_by(search.full_size, &FullSizeRun::was_compared, false) != nullptr;
  if (has_uncompared && !why_no_answers(problem) && search.largest_compared_size > 0) {
    lines.push_back(say({"The largest input whose answer was compared had {0}.",
                         "Η μεγαλύτερη είσοδος της οποίας η απάντηση συγκρίθηκε είχε {0}."},
                        size_named(generator.size_meaning, search.largest_compared_size)));
  }
  if (generator.unlimited.empty()) return;
  lines.push_back(
      say({"These have no stated limit, so they stayed about as small as in the samples: {0}.",
           "Αυτά δεν έχουν δηλωμένο όριο, οπότε έμειναν περίπου τόσο μικρά όσο στα "
           "παραδείγματα: {0}."},
          generator.unlimited));
}

}  // namespace

Text headline_of(const Problem& problem, const SearchResult& search, std::string_view time_option) {
  const Counterexample& example = search.found.value();
  const std::optional<FullSizeRun>& large = search.found_at_full_size;
  const Text place = large ? kind_and_size(large->input) : Text();
  if (!search.faults.empty()) {
    return large
               ? say({"The program seems to end well on an input of full size ({0}), but a build "
                      "with checks finds a fault.",
                      "Το πρόγραμμα φαίνεται να τελειώνει κανονικά σε είσοδο μέγιστου μεγέθους "
                      "({0}), αλλά μια μεταγλώττιση με ελέγχους βρίσκει σφάλμα."},
                     place)
               : say({"The program seems to end well on this input, but a build with checks finds "
                      "a fault.",
                      "Το πρόγραμμα φαίνεται να τελειώνει κανονικά σε αυτή την είσοδο, αλλά μια "
                      "μεταγλώττιση με ελέγχους βρίσκει σφάλμα."});
  }
  if (large && is_broken_limit(example.result.verdict)) {
    return say({"The program fails on an input of full size ({0}).",
                "Το πρόγραμμα αποτυγχάνει σε είσοδο μέγιστου μεγέθους ({0})."},
               place);
  }
  if (example.result.varies) {
    return say({"The program fails on this input, though not on every run, so it was not shrunk.",
                "Το πρόγραμμα αποτυγχάνει σε αυτή την είσοδο, αλλά όχι σε κάθε εκτέλεση, οπότε η "
                "είσοδος δεν απλοποιήθηκε."});
  }
  if (large) {
    return say(
        {"The program fails on a large input ({0}), and no short one was found that shows it.",
         "Το πρόγραμμα αποτυγχάνει σε μεγάλη είσοδο ({0}), και δεν βρέθηκε μικρή που να το "
         "δείχνει."},
        place);
  }
  if (const std::optional<Text> bar =
          why_no_shrinking(problem, example.result.verdict == Verdict::wrong_answer)) {
    const bool has_tried_sizes = !why_no_answers(problem) && problem.generator();
    return say(has_tried_sizes
                   ? Phrase{"The program fails on this input. Only the generator's size was "
                            "lowered, because {0}.",
                            "Το πρόγραμμα αποτυγχάνει σε αυτή την είσοδο. Μειώθηκε μόνο το μέγεθος "
                            "της γεννήτριας, γιατί {0}."}
                   : Phrase{"The program fails on this input. It was not shrunk, because {0}.",
                            "Το πρόγραμμα αποτυγχάνει σε αυτή την είσοδο. Δεν απλοποιήθηκε, "
                            "γιατί {0}."},
               *bar);
  }
  if (example.needs_its_size) {
    return say(
        {"The program fails on this input. Smaller ones were slow too but ended in time, "
         "so shrinking stopped.",
         "Το πρόγραμμα αποτυγχάνει σε αυτή την είσοδο. Μικρότερες ήταν κι αυτές αργές αλλά "
         "τελείωσαν εγκαίρως, οπότε η απλοποίηση σταμάτησε."});
  }
  return example.fully_shrunk
             ? say({"The program fails on this input, which no step could shrink further.",
                    "Το πρόγραμμα αποτυγχάνει σε αυτή την είσοδο, που δεν μικραίνει άλλο."})
             : say({"The program fails on this input. Time ran out while shrinking it; "
                    "{0} gives more.",
                    "Το πρόγραμμα αποτυγχάνει σε αυτή την είσοδο. Ο χρόνος τελείωσε πριν "
                    "μικρύνει όσο γίνεται· το {0} δίνει περισσότερο."},
                   time_option);
}

std::vector<Text> reach_of(const Problem& problem, const SearchResult& search,
                           std::string_view time_option) {
  constexpr std::uint64_t kHandful = 30;
  std::vector<Text> lines;
  if (search.inputs_tried < kHandful && search.full_size.empty()) {
    lines.push_back(
        say({"So few inputs prove little.", "Τόσο λίγες είσοδοι δεν αποδεικνύουν πολλά."}));
  }
  if (!problem.description().compares_outputs) {
    lines.push_back(say({"Outputs were not compared, so only a crash or a broken limit could show.",
                         "Οι έξοδοι δεν συγκρίθηκαν, οπότε θα φαινόταν μόνο κατάρρευση ή υπέρβαση "
                         "ορίου."}));
  }
  const std::optional<Generator> generator = problem.generator();
  if (generator && !generator->largest.empty()) {
    add_described_reach(problem, *generator, search, lines);
    return lines;
  }
  if (why_no_generating(problem)) return lines;
  if (generator->maker == Generator::Maker::description) {
    lines.push_back(say({"The generated ones were small, and prove nothing of speed or overflow.",
                         "Δοκιμάστηκαν μόνο μικρές τυχαίες είσοδοι, που δεν δείχνουν αν το "
                         "πρόγραμμα είναι αργό ή αν υπερχειλίζει."}));
    return lines;
  }
  const Range sizes = generator->searched_sizes();
  lines.push_back(say(
      {"Tests of the suite passed: {0} of {1}. Largest generated size: {2} of {3}.",
       "Αρχεία ελέγχου που πέρασε: {0} από {1}. Μεγαλύτερο μέγεθος τυχαίας εισόδου: {2} από {3}."},
      search.tests_passed, search.test_count, search.largest_size, sizes.max));
  if (search.tests_passed < search.test_count ||
      (search.has_more_to_try && std::cmp_less(search.largest_size, sizes.max))) {
    lines.push_back(
        say({"With a larger {0} it gets further.", "Με μεγαλύτερο {0} θα φτάσει πιο μακριά."},
            time_option));
  }
  return lines;
}

Text example_left_out(const SearchResult& search) {
  constexpr std::size_t kLongestShown = 400;  // bytes
  const std::string& input = search.shortest_unanswered.value();
  if (input.size() > kLongestShown) {
    return say(
        {"The shortest has {0} bytes, and starts {1}.", "Η μικρότερη έχει {0} byte, με αρχή {1}."},
        with_thousands(input.size()), quote(input.substr(0, input.find('\n'))));
  }
  std::string shown;
  for (const std::string_view line : split(input, '\n')) shown += "\n    " + printable_line(line);
  return say({"The shortest is:{0}", "Η μικρότερη είναι:{0}"}, shown);
}

std::vector<Text> inputs_left_out(const Problem& problem, const SearchResult& search) {
  std::vector<Text> notes;
  if (search.unanswered_inputs > 0) {
    notes.push_back(
        say({"Generated inputs left out, as the reference fails or is slow on them: {0}. {1}",
             "Τυχαίες είσοδοι που παραλείφθηκαν, γιατί σε αυτές η λύση αναφοράς "
             "αποτυγχάνει ή αργεί: {0}. {1}"},
            search.unanswered_inputs, example_left_out(search)));
  }
  if (search.kept_to_small_values) {
    notes.push_back(say(
        {"The reference is too slow for large values, so most answers were compared on small ones.",
         "Η λύση αναφοράς αργεί πολύ στις μεγάλες τιμές, οπότε οι περισσότερες "
         "απαντήσεις συγκρίθηκαν σε μικρές."}));
  }
  if (search.illegal_inputs > 0 && problem.has_validator()) {
    notes.push_back(
        say({"Generated inputs left out, as the validator refuses them: {0}.",
             "Είσοδοι της γεννήτριας που παραλείφθηκαν, γιατί τις απορρίπτει ο validator: {0}."},
            search.illegal_inputs));
  }
  if (!search.kinds_not_made.empty()) {
    notes.push_back(say({"No legal input of full size could be made for: {0}.",
                         "Δεν φτιάχτηκε έγκυρη είσοδος μέγιστου μεγέθους για: {0}."},
                        listed(search.kinds_not_made)));
  }
  return notes;
}

}  // namespace plegma
