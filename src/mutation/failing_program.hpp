// A program that has failed, with all that a search for its fault works from.
#pragma once

#include "mutation/case_pool.hpp"

namespace plegma {

/// Up to so many of the suite's first short tests, each once.
Cases short_tests(CasePool& pool, const std::vector<TestCase>& suite, std::size_t most);

struct FailingProgram {
  const Tester& tester;
  const OutlinedCode& source;
  const std::vector<TestCase>& suite;
  const std::map<std::string, std::int64_t>& passed;  // the tests' names, and their milliseconds
  CasePool& pool;
  Case& failure;
  const TestResult& result;  // on that case
  int threads;
  const std::function<void(const Text&)>& on_progress;

  /// The failing case, and then the suite's short tests.
  const Cases real_cases = with_short_tests();

  /// Those, and a few dozen generated inputs. Made on first use.
  const Cases& first_cases();

  bool hangs() const { return result.verdict == Verdict::time_limit; }

  /// How many builds or plain runs to start together, where the first may make the rest needless.
  std::size_t at_once() const { return std::min(threads, 4); }

  Cases with_short_tests() const;

  Cases cases_at_first{};
};

}  // namespace plegma
