// What the judged program prints on the small tests, for the fixes and the known bugs to share.
#pragma once

#include <deque>

#include "diagnosis/context.hpp"
#include "outputs/fixes.hpp"

namespace plegma {

struct Trial {
  std::string test;  // empty for a counterexample
  std::string input;
  std::string answer;
  TestResult result;
  Checker checker;

  TestOutput test_output() const { return {input, answer, result.output, &checker}; }
};

TestOutputs test_outputs_of(const std::vector<const Trial*>& trials);

/// If not, a program that ignores its input may seem right on them all.
bool have_different_answers(const std::vector<const Trial*>& trials);

/// Runs no test twice. A trial stays where it is for as long as this lives.
class Trials {
 public:
  /// Precondition: the failure is a wrong answer.
  explicit Trials(const DiagnosisContext& context);

  const Trial& failure() const { return trials_.front(); }
  const Trial& on(const TestCase& test);

  /// The failure, the samples, and a dozen small tests from all over the suite; fewer if slow.
  std::vector<const Trial*> assorted();

  bool is_out_of_time() const { return cpu_budget_.is_spent(); }

 private:
  Checker rationed(Checker checker, const std::string& answer);
  const Trial& add(std::string name, std::string input, TestResult result);

  const DiagnosisContext& context_;
  std::deque<Trial> trials_;
  int long_shots_ = 0;
  CpuBudget cpu_budget_{1.5};
};

}  // namespace plegma
