#include "classroom/test_failures.hpp"

#include <set>

#include "formats/names.hpp"

namespace plegma {

std::vector<TestFailures> failures_by_test(const ClassResults& results, std::size_t problem) {
  std::vector<TestFailures> tests;
  for (const StudentResult& row : results.rows) {
    const auto& verdicts = row.outcomes[problem].verdicts;
    for (std::size_t index = 0; index < verdicts.size(); ++index) {
      const auto& [name, verdict] = verdicts[index];
      TestFailures& test =
          index < tests.size() ? tests[index] : tests.emplace_back(TestFailures{name});
      if (verdict == code_of(Verdict::skipped)) continue;
      ++test.runs;
      if (verdict != code_of(Verdict::accepted)) ++test.by_verdict[verdict];
    }
  }
  std::erase_if(tests, [](const TestFailures& test) { return test.by_verdict.empty(); });
  std::stable_sort(tests.begin(), tests.end(), [](const auto& left, const auto& right) {
    return left.failures() > right.failures();
  });
  return tests;
}

std::optional<Text> doubt_about_tests(const ClassResults& results, std::size_t problem) {
  constexpr int kLeastStudents = 3;
  constexpr std::size_t kMostTests = 3;
  std::map<std::set<std::string>, int> students;  // by the few tests that they do not pass
  std::set<std::string> failing_files;
  for (const StudentResult& row : results.rows) {
    const Outcome& outcome = row.outcomes[problem];
    // Copies of one wrong program are one witness against a test.
    if (outcome.tests_passed < outcome.tests && !failing_files.insert(outcome.source_hash).second)
      continue;
    std::set<std::string> missed;
    for (const auto& [name, verdict] : outcome.verdicts) {
      if (verdict != code_of(Verdict::accepted)) missed.insert(name);
    }
    if (outcome.tests_passed > 0 &&
        missed.size() <= std::clamp<std::size_t>(outcome.verdicts.size() / 5, 1, kMostTests))
      ++students[missed];
  }
  std::optional<Text> doubt;
  int most = kLeastStudents - 1;
  for (const auto& [missed, failing] : students) {
    int passing_the_rest = 0;
    for (const auto& [other, count] : students) {
      passing_the_rest +=
          std::includes(missed.begin(), missed.end(), other.begin(), other.end()) ? count : 0;
    }
    if (missed.empty() || failing <= most || 4 * failing < 3 * passing_the_rest) continue;
    most = failing;
    doubt =
        say({"Check the test {0} in {1}: of the {2} students who pass every other test, {3} fail "
             "there. It may be malformed, or its answer wrong.",
             "Έλεγξε το αρχείο ελέγχου {0} στο {1}: από τους {2} μαθητές που περνούν όλα τα άλλα "
             "αρχεία ελέγχου, οι {3} αποτυγχάνουν εκεί. Ίσως έχει λάθος μορφή ή λάθος απάντηση."},
            list_of_names({missed.begin(), missed.end()}, kMostTests),
            results.problems[problem]->description().id, passing_the_rest, failing);
  }
  return doubt;
}

}  // namespace plegma
