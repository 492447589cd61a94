#include "diagnosis/diagnosis.hpp"

#include <gmock/gmock.h>

#include "fake_runner.hpp"
#include "mutation/deadline.hpp"
#include "sum_problem.hpp"

namespace plegma {
namespace {

TEST(Diagnosis, TurnsAnyFailureOfADetectorIntoARemarkAndGoesOn) {
  bool is_broken = false;
  const FakeRunner runner([&](const RunRequest& /*request*/) {
    if (is_broken) throw std::out_of_range("a heuristic slipped");
    return printing("4\n");
  });
  // Its first letter is Greek, which is found without running anything.
  const Program program(runner, {"/mine.c", "int main() { puts(\"ΝO\"); }"}, {64, 20});
  const BareSum problem({"1 2\n"});
  const Tester tester{problem, program, {1, 64, 8}, ""};
  const TestResult result = tester.test("1 2\n");
  is_broken = true;
  const Diagnosis diagnosis = diagnose({tester, Failure{"test-0", "1 2\n", result}});
  ASSERT_FALSE(diagnosis.remarks.empty());
  EXPECT_THAT(diagnosis.remarks[0].in(Language::english),
              testing::EndsWith("could not be done: a heuristic slipped"));
  EXPECT_THAT(diagnosis.findings, testing::ElementsAre(testing::Field(&Finding::line, 1)));
}

TEST(Deadline, CountsAStepInTheWholeAndJobsSideBySideOnce) {
  Deadline whole(10);
  Deadline step = whole.within(3);
  side_by_side(step, 3, 2,
               [](std::size_t job, Deadline& own) { own.spend(static_cast<double>(job)); });
  EXPECT_EQ(std::pair(step.seconds_left(), whole.seconds_left()), std::pair(1.0, 8.0));
  EXPECT_EQ(whole.within(100).seconds_left(), 8);
  step.spend(1);
  EXPECT_TRUE(step.has_passed());
}

}  // namespace
}  // namespace plegma
