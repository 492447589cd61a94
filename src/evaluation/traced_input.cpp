#include "evaluation/traced_input.hpp"

#include "mutation/case_pool.hpp"
#include "util/lookup.hpp"

namespace plegma {

bool is_small_enough_to_trace(const TestCase& test) {
  return (test.is_small || test.is_sample || test.stored) &&
         test.make_input().size() <= kShortInput;
}

TestCase test_to_trace(const Tester& tester, int threads) {
  std::vector<TestCase> tests = tester.problem.tests(tester.style);
  std::erase_if(tests, std::not_fn(is_small_enough_to_trace));
  if (tests.empty()) {
    throw Error(say({"the problem has no small test, so give an input of your own",
                     "το πρόβλημα δεν έχει μικρό αρχείο ελέγχου, οπότε δώσε μια δική σου είσοδο"}));
  }
  if (tests.size() == 1) return tests.front();
  std::atomic<std::size_t> first_failed = tests.size();
  in_parallel(tests.size(), threads, [&](std::size_t index) {
    const auto is_needless = [&] { return first_failed < index; };
    if (is_needless() ||
        !tester.test(tests[index], tests[index].make_input(), {{}, is_needless}).failed())
      return;
    for (std::size_t known = first_failed;
         index < known && !first_failed.compare_exchange_weak(known, index);) {
    }
  });
  if (first_failed < tests.size()) return tests[first_failed];
  const TestCase* const sample = find_by(tests, &TestCase::is_sample, true);
  return sample != nullptr ? *sample : tests.front();
}

}  // namespace plegma
