#include "cli/common_options.hpp"

#include "problems/registry.hpp"

namespace plegma::cli {

const Problem& problem_of(const CommandLine& line) {
  constexpr Phrase kUnknown{"expected a problem ({0}), found {1}",
                            "αναμενόταν πρόβλημα ({0}), αλλά βρέθηκε {1}"};
  return choose_from(line.required(kProblem), built_in_problems(), kUnknown, &RegisteredProblem::id)
      .get();
}

std::string_view style_of(const CommandLine& line) {
  const Description& problem = problem_of(line).description();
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

std::string problem_ids(std::string_view separator) {
  std::string ids;
  for (const RegisteredProblem& problem : built_in_problems())
    ids.append(ids.empty() ? "" : separator).append(problem.id);
  return ids;
}

}  // namespace plegma::cli
