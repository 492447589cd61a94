#include "classroom/prepared_problem.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <memory>

#include "base/hash.hpp"
#include "problem/in_memory.hpp"

namespace plegma {

std::vector<TestCase> PreparedProblem::tests(std::string_view style) const {
  const std::lock_guard lock(mutex_);
  const auto [entry, is_new] = tests_.try_emplace(std::string(style));
  // A test keeps a view of its style, so it gets the one that lasts.
  if (is_new || entry->second.empty()) entry->second = prepare(entry->first);
  return entry->second;
}

std::vector<TestCase> PreparedProblem::prepare(std::string_view style) const {
  std::vector<TestCase> tests = original().tests(style);
  for (TestCase& test : tests) {
    if (test.stored) continue;  // it is only read
    const auto input = std::make_shared<const std::string>(test.make_input());
    test.make_input = [input] { return *input; };
    if (test.is_sample) continue;
    test.stored = {stake_of(original(), test, *input),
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
    const Stake stake = stake_of(*this, test, input);
    // An answer that is worked out follows from the input.
    const std::string answer = has_helpers() && test.stored ? test.stored->answer() : "";
    facts += fmt::format("\n{} {} {} {} {}", test.name, stable_hash(input), stable_hash(answer),
                         fmt::join(stake.needed_by, ","), stake.shares_in);
  }
  return fmt::format("{:016x}", stable_hash(facts));
}

}  // namespace plegma
