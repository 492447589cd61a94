// Says what a fault is, in the student's own names.
#include "diagnosis/wording.hpp"

#include "syntax/names.hpp"
#include "syntax/words.hpp"
#include "util/lookup.hpp"
#include "util/notation.hpp"
#include "util/pattern.hpp"
#include "util/quantities.hpp"
#include "util/strings.hpp"

namespace plegma {
namespace {

Text signed_number(std::int64_t number) {
  const auto size = static_cast<std::uint64_t>(number);
  return number < 0 ? in_symbols("-{0}", with_thousands(0 - size)) : with_thousands(size);
}

/// What was indexed, if the line leaves no doubt.
std::optional<Indexed> culprit(const Fault& fault, const SourceCode& source) {
  std::vector<Indexed> all = indexed_on(source, fault.line);
  for (const Indexed& each : all) {
    if (count_in(each.columns, fault.column) > 0) return each;
  }
  const auto is_clear = [&] {
    return !all.empty() && !any_in(all, [&](const Indexed& each) {
      return each.expression != all.front().expression;
    });
  };
  if (is_clear()) return all.front();
  std::erase_if(all, [&](const Indexed& each) {
    return !language_of(source).advice.may_be_culprit(fault, each.declaration);
  });
  return is_clear() ? std::optional(all.front()) : std::nullopt;
}

/// An index into allocated memory is worked out from the size of the access, which is that of an
/// element only if the elements are plain values.
bool has_doubtful_index(const Fault& fault, const SourceCode& source) {
  return fault.origin > 0 && looks_into_an_element(source, fault.line);
}

Text bad_index(const Fault& fault, const SourceCode& source) {
  const std::optional<Indexed> array = culprit(fault, source);
  const std::string name = fault.name.empty() && array ? array->expression : fault.name;
  if (fault.index && fault.size) {
    const Text index = signed_number(*fault.index);
    const Text last = signed_number(std::max<std::int64_t>(*fault.size, 1) - 1);
    if (*fault.size <= 0 && !name.empty()) {
      return say({"Index {0}, but {1} is empty.", "Ζητάς τη θέση {0}, αλλά το {1} είναι άδειο."},
                 index, as_code(name));
    }
    if (*fault.size <= 0) {
      return say(
          {"Index {0}, but the array is empty.", "Ζητάς τη θέση {0}, αλλά ο πίνακας είναι άδειος."},
          index);
    }
    if (name.empty()) {
      return say({"Index {0}, but the array has places 0 to {1}.",
                  "Ζητάς τη θέση {0}, αλλά ο πίνακας έχει θέσεις από 0 έως {1}."},
                 index, last);
    }
    return say({"Index {0}, but {1} has places 0 to {2}.",
                "Ζητάς τη θέση {0}, αλλά το {1} έχει θέσεις από 0 έως {2}."},
               index, as_code(name), last);
  }
  if (const auto bounds = array ? match(array->declaration, "[{}..{}]") : std::nullopt) {
    return say({"An index is outside {0}, which is declared with {1}.",
                "Ζητάς θέση εκτός ορίων του {0}, που έχει δηλωθεί με {1}."},
               as_code(name),
               as_code("[" + std::string((*bounds)[0]) + ".." + std::string((*bounds)[1]) + "]"));
  }
  if (fault.index && !name.empty()) {
    return say({"Index {0} is outside {1}.", "Ζητάς τη θέση {0}, που είναι εκτός ορίων του {1}."},
               signed_number(*fault.index), as_code(name));
  }
  if (!name.empty())
    return say({"An index is outside {0}.", "Ζητάς θέση εκτός ορίων του {0}."}, as_code(name));
  return say({"An index here is outside its array.", "Εδώ ζητάς θέση εκτός ορίων πίνακα."});
}

Text past_the_block(const Fault& fault) {
  if (!fault.name.empty()) {
    return say({"This reads or writes outside {0}. Is it large enough?",
                "Εδώ διαβάζεις ή γράφεις εκτός ορίων του {0}. Είναι αρκετά μεγάλο;"},
               as_code(fault.name));
  }
  if (fault.origin == 0) {
    return say({"This reads or writes outside an array. Is it large enough?",
                "Εδώ διαβάζεις ή γράφεις εκτός ορίων πίνακα. Είναι αρκετά μεγάλος;"});
  }
  return say({"This reads or writes outside the memory that line {0} allocated.",
              "Εδώ διαβάζεις ή γράφεις έξω από τη μνήμη που δέσμευσες στη γραμμή {0}."},
             fault.origin);
}

Finding unset_value(const Fault& fault) {
  if (fault.name.empty() && fault.is_on_heap) {
    return {code::kUninitialised,
            say({"This uses memory from line {0} that was never given a value. `new` and `malloc` "
                 "do not set it to 0.",
                 "Εδώ χρησιμοποιείς μνήμη από τη γραμμή {0} που δεν πήρε ποτέ τιμή. Τα `new` και "
                 "`malloc` δεν τη μηδενίζουν."},
                fault.origin),
            fault.line == 0 ? fault.origin : fault.line};
  }
  if (fault.name.empty()) {
    return {code::kUninitialised,
            say({"This depends on a local variable that was never given a value. It does not start "
                 "at 0 by itself.",
                 "Εδώ χρησιμοποιείς τοπική μεταβλητή που δεν πήρε ποτέ τιμή. Δεν ξεκινά από μόνη "
                 "της με 0."})};
  }
  if (fault.origin == 0 || fault.line == 0) {
    return {code::kUninitialised,
            say({"{0} is used before it has a value. Give it one first.",
                 "Χρησιμοποιείς το {0} πριν πάρει τιμή. Δώσε του πρώτα αρχική τιμή."},
                as_code(fault.name)),
            std::max(fault.origin, fault.line)};
  }
  if (fault.is_in_array) {
    return {
        code::kUninitialised,
        say({"Line {1} uses an element of {0} that was never given a value. Check how far {0} is "
             "filled and how far it is read, or give it first values here.",
             "Η γραμμή {1} χρησιμοποιεί στοιχείο του {0} που δεν πήρε ποτέ τιμή. Έλεγξε ως πού "
             "γεμίζει το {0} και ως πού διαβάζεται, ή δώσε του εδώ αρχικές τιμές."},
            as_code(fault.name), fault.line),
        fault.origin};
  }
  return {code::kUninitialised,
          say({"{0} is declared with no value, and line {1} uses whatever it happens to hold. Give "
               "it a first value here, or see that it is set on every path.",
               "Το {0} δηλώνεται χωρίς τιμή, και η γραμμή {1} χρησιμοποιεί ό,τι τύχει να περιέχει. "
               "Δώσε του εδώ αρχική τιμή, ή φρόντισε να παίρνει τιμή σε κάθε περίπτωση."},
              as_code(fault.name), fault.line),
          fault.origin};
}

Text bad_shift(const Fault& fault) {
  if (!fault.index || !fault.size) {
    return say({"This shifts by a negative number of bits.",
                "Εδώ κάνεις ολίσθηση κατά αρνητικό πλήθος bit."});
  }
  return say({"This shifts by {0} bits, but the number has only {1}. `1LL` has 64.",
              "Εδώ κάνεις ολίσθηση κατά {0} bit, αλλά ο αριθμός έχει μόνο {1}. Το `1LL` έχει 64."},
             *fault.index, *fault.size);
}

Finding no_value_returned(const Fault& fault, const OutlinedCode& source) {
  const Function* const around = source.function_around(fault.line);
  if (around == nullptr || around->name.empty()) {
    return {code::kMissingReturn, say({"A function here ends without returning its value.",
                                       "Μια συνάρτηση εδώ τελειώνει χωρίς να επιστρέψει τιμή."})};
  }
  const std::string name = as_code(around->name);
  const int line = source.line_of(around->tokens.first);
  if (fault.origin > 0) {
    return {code::kMissingReturn,
            say({"{0} ended without giving a value, and line {1} needed one. Every way through it "
                 "must give one.",
                 "Η {0} τελείωσε χωρίς να επιστρέψει τιμή, ενώ η γραμμή {1} τη χρειαζόταν. Πρέπει "
                 "να επιστρέφει τιμή σε κάθε περίπτωση."},
                name, fault.origin),
            line};
  }
  return {code::kMissingReturn,
          say({"{0} reaches its end with no `return`, and after that anything can happen. Return a "
               "value in every case, or make it `void`.",
               "Η {0} φτάνει στο τέλος της χωρίς `return`, και από εκεί και πέρα μπορεί να συμβεί "
               "οτιδήποτε. Επίστρεψε τιμή σε κάθε περίπτωση ή κάνε την `void`."},
              name),
          line};
}

Text uncaught(const Fault& fault) {
  // Only the checked build stops for this. A judge's build goes on, and may do anything.
  if (fault.kind == Fault::Kind::aborted && !fault.detail.empty()) {
    return say({"This breaks a rule of the standard library: {0}.",
                "Εδώ παραβιάζεται ένας κανόνας της τυπικής βιβλιοθήκης: {0}."},
               "`" + abridged(fault.detail, 120) + "`");
  }
  const bool has_detail = !fault.detail.empty() && !fault.is_in_reading;
  const Text stop =
      say({"The program stops here with {0}.", "Το πρόγραμμα σταματά εδώ με {0}."},
          "`" + abridged(fault.name + (has_detail ? ": " + fault.detail : ""), 120) + "`");
  const std::optional<Text> advice = advice_on_exception(fault);
  return advice ? in_symbols("{0} {1}", stop, *advice) : stop;
}

Text too_deep(const Fault& fault, bool is_small) {
  if (fault.size) {
    return say({"This call repeats deeper than Python's limit of {0} calls. If the recursion does "
                "end, raise the limit with `sys.setrecursionlimit`, or use a loop.",
                "Αυτή η κλήση επαναλαμβάνεται σε βάθος μεγαλύτερο από το όριο των {0} κλήσεων της "
                "Python. Αν η αναδρομή όντως τελειώνει, αύξησε το όριο με `sys.setrecursionlimit` "
                "ή χρησιμοποίησε βρόχο."},
               signed_number(*fault.size));
  }
  if (is_small) {
    return say(
        {"This call repeats until the stack is full, even on a small input: the recursion "
         "never stops. Check its stopping case, and the values that reach it.",
         "Αυτή η κλήση επαναλαμβάνεται ώσπου να γεμίσει η στοίβα, ακόμη και με μικρή είσοδο: "
         "η αναδρομή δεν σταματά ποτέ. Έλεγξε τη συνθήκη τερματισμού και τις τιμές που "
         "φτάνουν σε αυτήν."});
  }
  return say(
      {"The memory goes to recursion, not to data: this call repeats until the stack is "
       "full. Use a loop, with a stack of your own.",
       "Η μνήμη ξοδεύεται στην αναδρομή, όχι στα δεδομένα: αυτή η κλήση επαναλαμβάνεται "
       "ώσπου να γεμίσει η στοίβα. Χρησιμοποίησε βρόχο με δική σου στοίβα."});
}

Text out_of_memory(const Fault& fault, const SourceCode& source) {
  if (fault.size) {
    return say({"The memory runs out here, when {0} already takes about {1}.",
                "Η μνήμη τελειώνει εδώ, όταν το {0} πιάνει ήδη περίπου {1}."},
               as_code(fault.name), amount_of_memory(*fault.size));
  }
  const std::string name = variable_filled_on(source, fault.line);
  if (name.empty()) {
    return say({"The memory runs out at what this line builds.",
                "Η μνήμη τελειώνει με αυτό που φτιάχνει αυτή η γραμμή."});
  }
  return say({"The memory runs out as this line makes room for {0}.",
              "Η μνήμη τελειώνει καθώς αυτή η γραμμή δεσμεύει χώρο για το {0}."},
             as_code(name));
}

Text nothing_there(const Fault& fault) {
  if (fault.name.empty() || contains_any(fault.name, {"<local"})) {
    return say({"This uses a pointer or a reference that is null.",
                "Εδώ χρησιμοποιείς δείκτη ή αναφορά που είναι null."});
  }
  return say({"{0} is null here: it was never created with `new`.",
              "Το {0} είναι null εδώ: δεν δημιουργήθηκε ποτέ με `new`."},
             as_code(fault.name));
}

Text bad_address(const Fault& fault, const SourceCode& source) {
  if (any_in(source.on_line(fault.line), [&](std::size_t token) {
        return is_listed(source.at(token), words::kFormattedReads);
      })) {
    return say({"This uses an address that is not the program's. Is an `&` missing in `scanf`?",
                "Εδώ χρησιμοποιείς διεύθυνση που δεν ανήκει στο πρόγραμμα. Μήπως λείπει ένα `&` "
                "στη `scanf`;"});
  }
  if (fault.kind == Fault::Kind::null) return nothing_there(fault);
  return say(
      {"This uses a pointer that points nowhere, or an index far outside its array.",
       "Εδώ χρησιμοποιείς δείκτη που δεν δείχνει πουθενά ή θέση πολύ έξω από τα όρια πίνακα."});
}

Finding finding_for(const Fault& fault, const OutlinedCode& outlined, bool is_small) {
  const SourceCode& source = outlined.code;
  switch (fault.kind) {
    case Fault::Kind::index:
      return {code::kOutOfBounds,
              has_doubtful_index(fault, source) ? past_the_block(fault) : bad_index(fault, source)};
    case Fault::Kind::overrun:
      return {code::kOutOfBounds, past_the_block(fault)};
    case Fault::Kind::empty:
      return {
          code::kOutOfBounds,
          say({"This takes an element from a container that is empty. Check that first.",
               "Εδώ παίρνεις στοιχείο από δομή που είναι άδεια. Έλεγξε πρώτα αν έχει στοιχεία."})};
    case Fault::Kind::past_end:
      return {code::kBadPointer,
              say({"This uses an iterator past an end of its container, where there is no element.",
                   "Εδώ χρησιμοποιείς iterator πέρα από το άκρο της δομής, όπου δεν υπάρχει "
                   "στοιχείο."})};
    case Fault::Kind::before_start:
      return {
          code::kBadPointer,
          say({"This moves an iterator back from `begin()`, and nothing comes before the first "
               "element. Compare it with `begin()` first.",
               "Εδώ πας έναν iterator πίσω από το `begin()`, ενώ πριν από το πρώτο στοιχείο δεν "
               "υπάρχει τίποτα. Σύγκρινέ τον πρώτα με το `begin()`."})};
    case Fault::Kind::null:
    case Fault::Kind::wild:
      return {code::kBadPointer, bad_address(fault, source)};
    case Fault::Kind::dangling:
      return {code::kBadPointer,
              say({"This uses a pointer, a reference or an iterator that is no longer valid: what "
                   "it points to was freed, or its container has changed.",
                   "Εδώ χρησιμοποιείς δείκτη, αναφορά ή iterator που δεν ισχύει πια: η μνήμη του "
                   "ελευθερώθηκε ή η δομή του άλλαξε στο μεταξύ."})};
    case Fault::Kind::unset:
      return unset_value(fault);
    case Fault::Kind::overflow:
      return {code::kOverflow, say({"A result here is too large for its type.",
                                    "Ένα αποτέλεσμα εδώ δεν χωράει στον τύπο του."})};
    case Fault::Kind::shift:
      return {code::kOverflow, bad_shift(fault)};
    case Fault::Kind::division:
      return {code::kDivisionByZero,
              say({"This divides by zero, or takes a remainder by zero.",
                   "Εδώ διαιρείς με το μηδέν ή παίρνεις υπόλοιπο με το μηδέν."})};
    case Fault::Kind::no_return:
      return no_value_returned(fault, outlined);
    case Fault::Kind::comparator:
      return {code::kException,
              say({"The comparison that is used here gives true for equal elements, and that can "
                   "crash a sort. Write `<` or `>` in it, and not `<=` or `>=`.",
                   "Η σύγκριση που χρησιμοποιείται εδώ δίνει true για ίσα στοιχεία, και έτσι η "
                   "ταξινόμηση μπορεί να καταρρεύσει. Γράψε σε αυτήν `<` ή `>`, και όχι `<=` ή "
                   "`>=`."})};
    case Fault::Kind::assertion:
      return {code::kException,
              say({"This assertion does not hold.", "Αυτό το assert δεν ισχύει."})};
    case Fault::Kind::recursion:
      return {code::kEndlessRecursion, too_deep(fault, is_small)};
    case Fault::Kind::memory:
      return {code::kTooMuchMemory, out_of_memory(fault, source)};
    default:
      return {code::kException, uncaught(fault)};
  }
}

}  // namespace

Finding worded(const SeenFault& seen, const Setting& setting) {
  const Fault& fault = seen.fault;
  Finding finding = finding_for(fault, setting.source, seen.has_small_input);
  finding.message =
      language_of(setting.source.code).advice.describe(fault).value_or(finding.message);
  if (!finding.line && fault.line > 0) {
    finding.line = fault.line;
    finding.column = fault.column;
  }
  return finding;
}

}  // namespace plegma
