#include "mutation/failing_program.hpp"

#include "util/lookup.hpp"

namespace plegma {

Cases short_tests(CasePool& pool, const std::vector<TestCase>& suite, std::size_t most) {
  constexpr std::size_t kMostLookedAt = 100;
  Cases cases;
  for (const TestCase& test : std::span(suite).first(std::min(suite.size(), kMostLookedAt))) {
    std::optional<std::string> input = cases.size() < most ? short_input_of(test) : std::nullopt;
    if (!input) continue;
    if (Case& each = pool.add(std::move(*input), &test); count_in(cases, &each) == 0)
      cases.push_back(&each);
  }
  return cases;
}

Cases FailingProgram::with_short_tests() const {
  constexpr std::size_t kMostTests = 24;
  Cases cases = short_tests(pool, suite, kMostTests);
  std::erase(cases, &failure);
  cases.insert(cases.begin(), &failure);
  return cases;
}

const Cases& FailingProgram::first_cases() {
  constexpr std::size_t kGenerated = 40;
  if (cases_at_first.empty()) {
    cases_at_first = real_cases;
    for (Case* each : pool.generated(0, kGenerated, 1)) cases_at_first.push_back(each);
  }
  return cases_at_first;
}

}  // namespace plegma
