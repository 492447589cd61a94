// Finds what passes here, and would or might fail on a real judge.
#include "diagnosis/detectors.hpp"

#include <set>

#include "judge/checked_build.hpp"
#include "platform/system.hpp"
#include "util/strings.hpp"

namespace plegma {
namespace {

std::optional<MemoryUse> untouched_array(const DiagnosisContext& context,
                                         const std::vector<LargeArray>& arrays) {
  const int limit_mb = context.tester.resources.memory_mb;
  std::int64_t total = 0;
  for (const LargeArray& array : arrays) total += std::min(array.bytes, std::int64_t{1} << 50);
  if (total <= std::int64_t{limit_mb} << 20 || context.failed_with(Verdict::memory_limit))
    return std::nullopt;
  return MemoryUse{MemoryUse::Kind::untouched, arrays.front(), total};
}

/// Whether the program really calls this function of the library. The word in the source may stand
/// under an `#ifdef`, or name a function of the student's own.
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

std::optional<Text> objection_to(const DiagnosisContext& context, std::size_t token) {
  const SourceCode& source = context.code;
  const std::string_view word = source.at(token);
  if (context.language().advice.starts_a_process(source, token) &&
      (!context.language().traits.uses_c_library || is_linked_in(context, word))) {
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
  return context.language().advice.objection_to(source, token);
}

}  // namespace

std::vector<Clue> find_objections(const DiagnosisContext& context,
                                  const std::vector<LargeArray>& arrays) {
  constexpr std::size_t kMostObjections = 3;
  const Advice& advice = context.language().advice;
  std::vector<Clue> objections;
  if (const std::optional<MemoryUse> array = untouched_array(context, arrays))
    objections.emplace_back(*array);
  if (kIsWindows) {
    for (const Explanation& each : advice.objections_on_windows(context.code))
      objections.emplace_back(Objection{each});
  }
  std::set<std::string> absent_calls;  // remembered, as telling that takes a run of `nm`
  int last_line = 0;
  for (std::size_t token = 0; token < context.code.tokens().size(); ++token) {
    const Token& word = context.code.tokens()[token];
    if (objections.size() >= kMostObjections) break;
    if (word.line == last_line || absent_calls.contains(word.text)) continue;
    if (const std::optional<Text> objection = objection_to(context, token)) {
      objections.emplace_back(Objection{{*objection, word.line, word.column}});
      last_line = word.line;
    } else if (advice.starts_a_process(context.code, token)) {
      absent_calls.insert(word.text);
    }
  }
  return objections;
}

}  // namespace plegma
