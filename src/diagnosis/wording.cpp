#include "diagnosis/wording.hpp"

#include <fmt/ranges.h>

namespace plegma {
namespace {

Finding explained(std::string_view code, const Explanation& explanation) {
  return finding_at(code, explanation.message, explanation.line, explanation.column);
}

Finding worded(const ReadingMistake& mistake, const Setting& /*setting*/) {
  return explained(mistake.lacks_address ? code::kBadPointer : code::kUninitialised,
                   mistake.explanation);
}

Finding worded(const Warning& warning, const Setting& /*setting*/) {
  return explained(warning.is_of_unset_value ? code::kUninitialised : code::kWarning,
                   warning.explanation);
}

Finding worded(const Objection& objection, const Setting& /*setting*/) {
  return explained(code::kNotPortable, objection.explanation);
}

Finding worded(const CompileError& error, const Setting& /*setting*/) {
  return explained(code::kCompileError, error.explanation);
}

Finding worded(const Breach& breach, const Setting& /*setting*/) {
  return explained(breach.code, breach.explanation);
}

/// Nothing if the fault simply explains the failure.
std::optional<Text> bearing_in_words(const SeenFault& seen, Bearing bearing) {
  switch (bearing) {
    case Bearing::cured_by_the_edit:
      return say({"The change above cures this too.", "Η παραπάνω αλλαγή διορθώνει και αυτό."});
    case Bearing::on_another_input:
      return say(
          {"This was seen on another input than the failing one, so it may not be why that "
           "fails.",
           "Αυτό φάνηκε σε άλλη είσοδο από εκείνη που αποτυγχάνει, οπότε ίσως δεν είναι η "
           "αιτία της αποτυχίας."});
    case Bearing::absent_from_a_failure:
      return say({"But there is another fault too: the answer to {0} is wrong, and this does not "
                  "happen there.",
                  "Υπάρχει όμως και άλλο λάθος: η απάντηση στο {0} είναι λάθος, χωρίς να συμβαίνει "
                  "εκεί αυτό."},
                 printable(seen.wrong_without_it.value_or("")));
    case Bearing::harmless:
      if (seen.fault.kind == Fault::Kind::index || seen.fault.kind == Fault::Kind::overrun) {
        return say(
            {"But the output was just as wrong with more room there, so a larger array is not "
             "enough: either the index itself is wrong, or the cause is elsewhere.",
             "Η έξοδος όμως βγήκε το ίδιο λάθος και με περισσότερο χώρο εκεί, οπότε δεν αρκεί "
             "μεγαλύτερος πίνακας: ή είναι λάθος η ίδια η θέση, ή η αιτία βρίσκεται αλλού."});
      }
      return say(
          {"But the output was just as wrong when this could do no harm, so it is probably "
           "not why the program fails.",
           "Η έξοδος όμως βγήκε το ίδιο λάθος και όταν αυτό δεν μπορούσε να κάνει ζημιά, "
           "οπότε μάλλον δεν είναι η αιτία της αποτυχίας."});
    case Bearing::beside_the_cause:
      return say({"It is not why the program fails here, but it may be elsewhere.",
                  "Δεν είναι η αιτία αυτής της αποτυχίας, αλλά μπορεί να προκαλέσει άλλη."});
    default:
      break;
  }
  if (seen.cure != SeenFault::Cure::fails_otherwise) return std::nullopt;
  return say({"It changes the output, but there may be another fault too.",
              "Αυτό επηρεάζει την έξοδο, αλλά ίσως υπάρχει και άλλο λάθος."});
}

}  // namespace

Finding finding_at(std::string_view code, Text message, int line, int column) {
  return {code, std::move(message), line > 0 ? std::optional(line) : std::nullopt, {}, column};
}

std::string list_of_lines(const std::set<int>& lines) {
  return fmt::to_string(fmt::join(lines, ", "));
}

Finding finding_of(const RankedClue& ranked, const Setting& setting) {
  Finding finding =
      std::visit([&](const auto& clue) { return worded(clue, setting); }, ranked.clue);
  if (ranked.bearing == Bearing::explains) finding.test = setting.failing_test;
  finding.is_incidental = is_incidental(ranked.bearing);
  if (const auto* const seen = std::get_if<SeenFault>(&ranked.clue)) {
    finding.test = seen->test;
    if (const std::optional<Text> bearing = bearing_in_words(*seen, ranked.bearing))
      finding.message = in_symbols("{0} {1}", finding.message, *bearing);
  }
  if (ranked.remedy) {
    const Finding remedy = worded(*ranked.remedy, setting);
    finding.message = in_symbols("{0} {1}", finding.message, remedy.message);
    finding.edit = remedy.edit;
  }
  return finding;
}

}  // namespace plegma
