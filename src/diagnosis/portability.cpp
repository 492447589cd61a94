#include "diagnosis/steps.hpp"

#include <set>

#include "platform/system.hpp"
#include "util/quantities.hpp"
#include "util/strings.hpp"

namespace plegma {
namespace {

std::optional<Finding> untouched_array(const DiagnosisContext& context,
                                       const std::vector<LargeArray>& arrays) {
  const int limit_mb = context.tester.resources.memory_mb;
  std::int64_t total = 0;
  for (const LargeArray& array : arrays) total += std::min(array.bytes, std::int64_t{1} << 50);
  if (total <= std::int64_t{limit_mb} << 20 || context.failed_with(Verdict::memory_limit))
    return std::nullopt;
  return Finding{
      code::kNotPortable,
      say({"Your arrays are declared with {0}, of which {1} has {2}, and the limit is {3} MB. Here "
           "only the part in use counts, but judges such as DMOJ count it all, and give 0.",
           "Οι πίνακές σου δηλώνονται με {0}, από τα οποία το {1} έχει {2}, ενώ το όριο είναι {3} "
           "MB. Εδώ μετρά μόνο ό,τι χρησιμοποιείς, αλλά κριτές όπως το DMOJ τα μετρούν όλα και "
           "δίνουν 0."},
          amount_of_memory(total), as_code(arrays.front().name),
          amount_of_memory(arrays.front().bytes), limit_mb),
      arrays.front().line};
}

/// The call may be left out by #ifdef, or be to a function of the student's own.
bool is_linked_in(const DiagnosisContext& context, std::string_view function) {
  const Program& program = context.tester.program;
  const std::optional<Path> nm = program.runner().find_tool("nm");
  if (!nm) return false;
  // On Windows, what is taken from a DLL has an entry that counts as the program's own.
  const std::string symbols =
      inspect(program, {Tool{*nm}, {kIsWindows ? "-g" : "-u", program.command().executable()}});
  const std::string name(function);
  return contains_any(symbols, {" " + name + "@", "_imp_" + name + "\n", "_imp__" + name + "\n",
                                "_imp___" + name + "\n"});
}

std::optional<Text> objection_to(const DiagnosisContext& context, std::size_t place) {
  const SourceCode& source = context.code;
  const std::string_view word = source.at(place);
  if (source.language().starts_a_process(source, place) &&
      (!source.language().traits.uses_c_library || is_linked_in(context, word))) {
    return say(
        {"{0} starts another program. Judges such as DMOJ forbid that, and give 0: remove it.",
         "Το {0} ξεκινά άλλο πρόγραμμα. Κριτές όπως το DMOJ το απαγορεύουν και δίνουν 0: "
         "σβήσε το."},
        as_code(word));
  }
  if (kIsWindows && word.size() > 4 && word.substr(2, 1) == ":" &&
      contains_any(word.substr(3, 1), {"\\", "/"}) && Path(word).has_extension()) {
    return say(
        {"{0} is a file on this computer, and not the test's. Give its name alone, with no folder.",
         "Το {0} είναι αρχείο αυτού του υπολογιστή και όχι το αρχείο ελέγχου. Δώσε μόνο το όνομά "
         "του, χωρίς φάκελο."},
        as_code(word));
  }
  return source.language().objection_to(source, place);
}

}  // namespace

std::vector<Finding> diagnose_portability(const DiagnosisContext& context,
                                          const std::vector<LargeArray>& arrays) {
  std::vector<Finding> findings;
  if (std::optional<Finding> finding = untouched_array(context, arrays))
    findings.push_back(*finding);
  if (kIsWindows) {
    for (const Finding& finding : context.language().objections_on_windows(context.code))
      findings.push_back(finding);
  }
  const std::vector<Token>& tokens = context.code.tokens();
  std::set<std::string> absent_calls;  // it takes a run of another program to tell
  for (std::size_t place = 0; place < tokens.size(); ++place) {
    if (absent_calls.contains(tokens[place].text)) continue;
    const std::optional<Text> objection = objection_to(context, place);
    if (!objection && context.language().starts_a_process(context.code, place))
      absent_calls.insert(tokens[place].text);
    if (objection) {
      findings.push_back(
          {code::kNotPortable, *objection, tokens[place].line, {}, tokens[place].column});
    }
    if (findings.size() > 2) break;
  }
  return findings;
}

}  // namespace plegma
