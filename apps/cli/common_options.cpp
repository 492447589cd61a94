#include "cli/common_options.hpp"

#include "platform/system.hpp"
#include "problems/registry.hpp"
#include "util/lookup.hpp"
#include "util/strings.hpp"
#include "util/unicode.hpp"

namespace plegma::cli {

std::string_view style_of(const CommandLine& line, const Description& problem) {
  const std::optional<std::string> given = line.text(kStyle);
  if (!given) return problem.default_style();
  if (problem.styles.empty()) {
    throw Error(say({"{0} has only one style, so --style does not apply",
                     "το {0} έχει μόνο μία μορφή, οπότε η επιλογή --style δεν ισχύει"},
                    problem.id));
  }
  return choose_from(
      *given, problem.styles,
      {"expected a style ({0}), found {1}", "αναμενόταν μορφή ({0}), αλλά βρέθηκε {1}"});
}

std::string_view style_among(const CommandLine& line, const Description& problem,
                             std::span<const Problem* const> all) {
  const bool is_for_others = problem.styles.empty() && any_in(all, [](const Problem* each) {
                               return !each->description().styles.empty();
                             });
  return is_for_others ? "" : style_of(line, problem);
}

std::uint64_t seed_of(const CommandLine& line) {
  return line.whole_number(kSeed, {0, 9'999'999'999'999'999'999U}).value_or(1);
}

Budget budget_of(const CommandLine& line, Console& console) {
  return console.budget(line.seconds(kTimeBudget).value_or(Budget::kDefaultSeconds));
}

TestCase test_named(std::string_view name, const Problem& problem, std::string_view style) {
  constexpr Phrase kUnknown{"expected a test ({0}), found {1}",
                            "αναμενόταν αρχείο ελέγχου ({0}), αλλά βρέθηκε {1}"};
  return choose_from(name, problem.tests(style), kUnknown, &TestCase::name);
}

std::string shell_word(std::string_view text) {
  if (kIsWindows) {  // in which no file's name has a quote
    const bool is_plain = text.find_first_of(" !#$%&'(),;<=>@[]^`{|}") == std::string_view::npos;
    return is_plain ? printable(text) : '"' + printable(text) + '"';
  }
  const bool is_plain = text.find_first_of(" !\"#$&'()*;<>?[\\]^`{|}~") == std::string_view::npos;
  return is_plain ? printable(text) : "'" + replaced(printable(text), "'", "'\\''") + "'";
}

std::string problem_word(const CommandLine& line) {
  return shell_word(line.required(kProblem));
}

std::string language_flag(const CommandLine& line) {
  return line.has(kLanguage) ? " --lang " + line.required(kLanguage) : "";
}

std::string problem_ids(std::string_view separator) {
  std::string ids;
  for (const RegisteredProblem& problem : built_in_problems())
    ids.append(ids.empty() ? "" : separator).append(problem.id);
  return ids;
}

}  // namespace plegma::cli
