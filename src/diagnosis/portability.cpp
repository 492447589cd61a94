#include "diagnosis/portability.hpp"

#include <set>

#include "diagnosis/builds.hpp"
#include "text/quantities.hpp"
#include "text/strings.hpp"

namespace plegma {
namespace {

std::optional<Finding> untouched_array(const Inquiry& inquiry,
                                       const std::vector<LargeArray>& arrays) {
  const int limit_mb = inquiry.tester.resources.memory_mb;
  std::int64_t total = 0;
  for (const LargeArray& array : arrays) total += std::min(array.bytes, std::int64_t{1} << 50);
  if (total <= std::int64_t{limit_mb} << 20 || inquiry.failed_with(Verdict::memory_limit))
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

bool starts_a_program(const SourceCode& source, std::size_t place) {
  const std::string_view word = source.at(place);
  switch (source.language()) {
    case SourceCode::Kind::python:
      return (source.at(place - 2) == "os" && is_one_of(word, {"system", "popen", "fork"})) ||
             (is_one_of(word, {"subprocess", "multiprocessing"}) && source.at(place + 1) == ".");
    case SourceCode::Kind::java:
      return word == "ProcessBuilder" || (word == "exec" && source.at(place - 4) == "getRuntime");
    case SourceCode::Kind::pascal:
      return is_one_of(word, {"fpsystem", "executeprocess"});
    default:
      return is_one_of(word, {"system", "popen", "fork"}) && source.at(place + 1) == "(";
  }
}

/// The call may be left out by #ifdef, or be to a function of the student's own.
bool is_linked_in(const Inquiry& inquiry, std::string_view function) {
  const Program& program = inquiry.tester.program;
  const std::optional<Path> nm = program.runner().find_tool("nm");
  return nm && contains_any(inspect(program, {*nm, "-u", program.command().front()}),
                            {" " + std::string(function) + "@"});
}

std::optional<Text> objection_to(const Inquiry& inquiry, std::size_t place) {
  const SourceCode& source = inquiry.code;
  const std::string_view word = source.at(place);
  if (starts_a_program(source, place) && (!source.is_c_or_cpp() || is_linked_in(inquiry, word))) {
    return say(
        {"{0} starts another program. Judges such as DMOJ forbid that, and give 0: remove it.",
         "Το {0} ξεκινά άλλο πρόγραμμα. Κριτές όπως το DMOJ το απαγορεύουν και δίνουν 0: "
         "σβήσε το."},
        as_code(word));
  }
  if (inquiry.is_in(SourceCode::Kind::java) && word == "package") {
    return say({"Judges such as DMOJ refuse a `package` line: remove it.",
                "Κριτές όπως το DMOJ δεν δέχονται τη γραμμή `package`: σβήσε την."});
  }
  if (inquiry.is_in(SourceCode::Kind::python) &&
      is_one_of(source.at(place - 1), {"import", "from"}) &&
      is_one_of(word, {"numpy", "scipy", "numba", "pandas", "sortedcontainers", "networkx"})) {
    return say({"{0} is not part of Python itself, and most judges do not have it.",
                "Το {0} δεν ανήκει στην ίδια την Python, και οι περισσότεροι κριτές δεν το έχουν."},
               as_code(word));
  }
  return std::nullopt;
}

}  // namespace

std::vector<Finding> diagnose_portability(const Inquiry& inquiry,
                                          const std::vector<LargeArray>& arrays) {
  std::vector<Finding> findings;
  if (std::optional<Finding> finding = untouched_array(inquiry, arrays))
    findings.push_back(*finding);
  const std::vector<Token>& tokens = inquiry.code.tokens();
  std::set<std::string> absent_calls;  // it takes a run of another program to tell
  for (std::size_t place = 0; place < tokens.size(); ++place) {
    if (absent_calls.contains(tokens[place].text)) continue;
    const std::optional<Text> objection = objection_to(inquiry, place);
    if (!objection && starts_a_program(inquiry.code, place))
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
