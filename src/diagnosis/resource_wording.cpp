// Puts into words where a program's time or memory goes.
#include "diagnosis/wording.hpp"
#include "util/notation.hpp"
#include "util/quantities.hpp"

namespace plegma {
namespace {

/// As the subject of a sentence.
Text name_of(TimeUse::Code code) {
  if (code == TimeUse::Code::loop) return say({"This loop", "Αυτός ο βρόχος"});
  return code == TimeUse::Code::recursion ? say({"This recursion", "Αυτή η αναδρομή"})
                                          : say({"This line", "Αυτή η γραμμή"});
}

Text endless(const TimeUse& use) {
  if (use.line == 0) {
    return say(
        {"The program does not end in time even on a small input. Either a loop never stops, or "
         "the method takes far too many steps.",
         "Το πρόγραμμα δεν τελειώνει εγκαίρως ούτε με μικρή είσοδο. Είτε κάποιος βρόχος δεν "
         "σταματά ποτέ, είτε η μέθοδος χρειάζεται υπερβολικά πολλά βήματα."});
  }
  if (use.code != TimeUse::Code::loop) {
    return say(
        {"The program does not end in time even on a small input, and spends that time here.",
         "Το πρόγραμμα δεν τελειώνει εγκαίρως ούτε με μικρή είσοδο, και ξοδεύει τον χρόνο "
         "του εδώ."});
  }
  return say(
      {"The program does not get out of this loop in time, even on a small input. Either its "
       "rounds bring it no closer to its end, or the method needs far too many of them.",
       "Το πρόγραμμα δεν βγαίνει εγκαίρως από αυτόν τον βρόχο, ούτε με μικρή είσοδο. Είτε οι "
       "επαναλήψεις δεν τον φέρνουν πιο κοντά στο τέλος του, είτε η μέθοδος χρειάζεται "
       "υπερβολικά πολλές."});
}

Text too_slow(const TimeUse& use, double limit) {
  constexpr double kWithinATweak = 3;
  constexpr std::array<std::string_view, 6> kPowers{"", "²", "³", "⁴", "⁵", "⁶"};
  if (!use.growth) {
    return say({"The program is too slow on large inputs. {0} takes {1}% of its time.",
                "Το πρόγραμμα αργεί στις μεγάλες εισόδους. {0} παίρνει το {1}% του χρόνου."},
               name_of(use.code), use.percent);
  }
  const Growth& growth = *use.growth;
  const auto power = std::min(static_cast<std::size_t>(growth.power), kPowers.size());
  // A higher power may be hidden at the sizes that could be measured.
  const Text measured = say(
      {"The time grows at least like {0}: at that rate {1} = {2} would take about {3}, and the "
       "limit is {4} s.",
       "Ο χρόνος μεγαλώνει τουλάχιστον όπως το {0}: με αυτόν τον ρυθμό, για {1} = {2} θα ήθελε "
       "περίπου {3}, με όριο {4} s."},
      use.dimension + std::string(kPowers[power - 1]), use.dimension,
      with_thousands(growth.largest), rough_duration(growth.seconds_at_largest), decimal(limit));
  const bool is_near = growth.seconds_at_largest <= kWithinATweak * limit;
  if (use.line == 0) {
    return in_symbols("{0} {1}", measured,
                      is_near ? say({"A tweak may do.", "Ίσως αρκεί μια μικρή βελτίωση."})
                              : say({"It needs a new idea.", "Χρειάζεται νέα ιδέα."}));
  }
  const Phrase share =
      is_near ? Phrase{"{0} {1} takes {2}% of it, and a tweak there may do.",
                       "{0} {1} παίρνει το {2}%, και ίσως αρκεί μια μικρή βελτίωση εκεί."}
              : Phrase{"{0} {1} takes {2}% of it; no tweak will do, so it needs a new idea.",
                       "{0} {1} παίρνει το {2}%· δεν αρκεί μικρή βελτίωση, χρειάζεται νέα ιδέα."};
  return say(share, measured, name_of(use.code), use.percent);
}

Text slow_input_or_output(const TimeUse& use, const LanguageTraits& traits) {
  if (use.kind == TimeUse::Kind::reading) {
    return say({"{0}% of the time goes to reading here. Try {1} before you change the method.",
                "Το {0}% του χρόνου ξοδεύεται εδώ, στην ανάγνωση. Δοκίμασε {1} πριν αλλάξεις "
                "μέθοδο."},
               use.percent, as_code(traits.fast_input));
  }
  if (use.kind == TimeUse::Kind::flushing) {
    return say({"{0}% of the time goes to sending the output at once here, as `endl` or a flush "
                "does. End lines with `\"\\n\"` alone.",
                "Το {0}% του χρόνου ξοδεύεται εδώ, γιατί το `endl` ή το flush στέλνει αμέσως την "
                "έξοδο. Άλλαζε γραμμή με σκέτο `\"\\n\"`."},
               use.percent);
  }
  return say({"{0}% of the time goes to printing here, a little at a time. Try {1} before you "
              "change the method.",
              "Το {0}% του χρόνου ξοδεύεται εδώ, στην εκτύπωση λίγο λίγο. Δοκίμασε {1} πριν "
              "αλλάξεις μέθοδο."},
             use.percent, as_code(traits.fast_output));
}

Text allocation(const MemoryUse& use, int limit_mb) {
  const LargeArray& block = use.block;
  Text taken =
      block.name.empty()
          ? say({"This line takes {0} or more, and the limit for everything is {1} MB.",
                 "Αυτή η γραμμή δεσμεύει {0} ή και περισσότερα, ενώ το όριο για όλα μαζί είναι {1} "
                 "MB."},
                amount_of_memory(block.bytes), limit_mb)
          : say({"{0} takes {1} or more here, and the limit for everything is {2} MB.",
                 "Το {0} πιάνει εδώ {1} ή και περισσότερα, ενώ το όριο για όλα μαζί είναι {2} MB."},
                as_code(block.name), amount_of_memory(block.bytes), limit_mb);
  if (!use.has_small_input) return taken;
  return say({"{0} The input is small, so check the size, or whether a loop ever ends.",
              "{0} Η είσοδος είναι μικρή, οπότε έλεγξε το μέγεθος ή μήπως κάποιος βρόχος δεν "
              "τελειώνει."},
             taken);
}

Text memory_in_words(const MemoryUse& use, int limit_mb) {
  const std::string name = as_code(use.block.name);
  const Text size = amount_of_memory(use.block.bytes);
  switch (use.kind) {
    case MemoryUse::Kind::allocation:
      return allocation(use, limit_mb);
    case MemoryUse::Kind::fixed_array:
      return say(
          {"{0} takes {1}, and the limit for everything is {2} MB. Do you need all of it at "
           "once?",
           "Το {0} πιάνει {1}, ενώ το όριο για όλα μαζί είναι {2} MB. Το χρειάζεσαι ολόκληρο "
           "ταυτόχρονα;"},
          name, size, limit_mb);
    case MemoryUse::Kind::untouched:
      return say(
          {"Your arrays are declared with {0}, of which {1} has {2}, and the limit is {3} MB. "
           "Here only the part in use counts, but judges such as DMOJ count it all, and give "
           "0.",
           "Οι πίνακές σου δηλώνονται με {0}, από τα οποία το {1} έχει {2}, ενώ το όριο είναι "
           "{3} MB. Εδώ μετρά μόνο ό,τι χρησιμοποιείς, αλλά κριτές όπως το DMOJ τα μετρούν "
           "όλα και δίνουν 0."},
          amount_of_memory(use.total_bytes), name, size, limit_mb);
    default:
      return say(
          {"An array is too large even to compile, and the limit for everything is {0} MB.",
           "Ένας πίνακας είναι τόσο μεγάλος που δεν μεταγλωττίζεται καν, ενώ το όριο για όλα "
           "μαζί είναι {0} MB."},
          limit_mb);
  }
}

}  // namespace

Finding worded(const TimeUse& use, const Setting& setting) {
  const double limit = setting.limits.seconds;
  if (use.kind == TimeUse::Kind::endless)
    return finding_at(code::kEndlessLoop, endless(use), use.line);
  if (use.kind == TimeUse::Kind::slow)
    return finding_at(code::kTooSlow, too_slow(use, limit), use.line);
  if (use.kind == TimeUse::Kind::clock_loop) {
    return finding_at(
        code::kTooSlow,
        say({"This loop watches the clock, and is still running at the limit of {0} s. If it is "
             "meant to stop at a set time, make that time shorter.",
             "Αυτός ο βρόχος κοιτά το ρολόι, και τρέχει ακόμη όταν φτάνει το όριο των {0} s. Αν "
             "σταματά σε ορισμένο χρόνο, μείωσε αυτόν τον χρόνο."},
            decimal(limit)),
        use.line);
  }
  if (use.kind != TimeUse::Kind::branching) {
    return finding_at(code::kSlowIo,
                      slow_input_or_output(use, language_of(setting.source.code).traits), use.line);
  }
  Finding finding = finding_at(
      code::kTooSlow,
      say({"This call branches again and again, so its time explodes even on a small input. It "
           "needs a new idea: never work out the same thing twice.",
           "Αυτή η κλήση διακλαδώνεται ξανά και ξανά, οπότε ο χρόνος εκτοξεύεται ακόμη και με "
           "μικρή "
           "είσοδο. Χρειάζεται νέα ιδέα: να μην υπολογίζεις το ίδιο πράγμα δύο φορές."}),
      use.line);
  finding.is_exponential = true;
  return finding;
}

Finding worded(const MemoryUse& use, const Setting& setting) {
  return finding_at(
      use.kind == MemoryUse::Kind::untouched ? code::kNotPortable : code::kTooMuchMemory,
      memory_in_words(use, setting.limits.memory_mb), use.block.line);
}

}  // namespace plegma
