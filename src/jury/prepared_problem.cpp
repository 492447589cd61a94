#include "jury/prepared_problem.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <memory>

#include "model/in_memory.hpp"
#include "util/hash.hpp"
#include "util/strings.hpp"

namespace plegma {

std::vector<TestCase> PreparedProblem::tests(std::string_view style) const {
  const std::lock_guard lock(mutex_);
  const auto entry = tests_.try_emplace(std::string(style)).first;
  // The tests point to the name of their style, so they are given the map's key, which lasts as
  // long as they do.
  if (entry->second.empty()) entry->second = prepare(entry->first);
  return entry->second;
}

std::vector<TestCase> PreparedProblem::prepare(std::string_view style) const {
  std::vector<TestCase> tests = original().tests(style);
  for (TestCase& test : tests) {
    if (test.stored) continue;  // it is only read
    const auto input = std::make_shared<const std::string>(test.make_input());
    test.make_input = [input] { return *input; };
    if (test.is_sample) continue;
    test.stored = {scoring_of(original(), test, *input),
                   [this, input, style] { return answer_to(original(), *input, style); },
                   [this, input] { return all_or_nothing(checker_for(original(), *input)); }};
  }
  return tests;
}

std::string PreparedProblem::fingerprint() const {
  std::string facts;
  for (const Subtask& subtask : description().subtasks) facts += fmt::format("{} ", subtask.points);
  for (const TestCase& test : tests(description().default_style())) {
    const std::string input = test.make_input();
    const TestScoring scoring = scoring_of(*this, test, input);
    // Only a stored answer is hashed. One that Plegma works out is fixed by the input.
    const std::string answer = is_external(Part::tests) && test.stored ? test.stored->answer() : "";
    facts += fmt::format("\n{} {} {} {} {}", test.name, stable_hash(input), stable_hash(answer),
                         fmt::join(scoring.needed_by, ","), scoring.shares_in);
  }
  return hex_hash(facts);
}

}  // namespace plegma
