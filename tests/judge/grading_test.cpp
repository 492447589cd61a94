#include "judge/grading.hpp"

#include <fmt/format.h>
#include <gtest/gtest.h>

#include "fake_runner.hpp"
#include "judge/second_run.hpp"
#include "sum_problem.hpp"

namespace plegma {
namespace {

/// "AC WA SKIPPED = 30 + 0", for a program that is wrong on just one input.
std::string graded(std::string_view wrong_on) {
  const BareSum problem({"9\n", "1\n", "1 2 3\n", "4 5 6\n", "1 2\n"});
  const FakeProgram program(
      [&](std::string_view input) { return printing(input == wrong_on ? "?" : sum_of(input)); });
  std::string shown;
  std::size_t runs = 0;
  const Grade result = grade(program.on(problem), problem.tests(""), [&](const GradedTest& test) {
    shown.append(code_of(test.result.verdict)).append(" ");
    runs += test.result.verdict == Verdict::skipped ? 0 : 1;
  });
  EXPECT_EQ(program.inputs().size(), runs);
  EXPECT_EQ(result.first_failed_input, wrong_on);
  return fmt::format("{}= {} + {}", shown, result.subtask_scores[0], result.subtask_scores[1]);
}

TEST(Grading, ARightProgramGetsEverySubtask) {
  EXPECT_EQ(graded(""), "AC AC AC AC AC = 30 + 70");
}

TEST(Grading, ASampleCostsNothing) {
  EXPECT_EQ(graded("9\n"), "WA AC AC AC AC = 30 + 70");
}

TEST(Grading, AFailureCostsEverySubtaskThatHoldsItsTest) {
  EXPECT_EQ(graded("1\n"), "AC WA SKIPPED SKIPPED SKIPPED = 0 + 0");
  EXPECT_EQ(graded("1 2\n"), "AC AC AC AC WA = 0 + 0");
}

TEST(Grading, OnlyTestsThatCanStillEarnPointsAreRun) {
  EXPECT_EQ(graded("1 2 3\n"), "AC AC WA SKIPPED AC = 30 + 0");
}

// Every way in which two of the tests can go wrong, the program's and the problem's.
TEST(Grading, SideBySideGivesWhatOneAtATimeDoes) {
  const std::vector<std::string> inputs{"9\n", "1\n", "1 2 3\n", "4 5 6\n", "1 2\n", "7 8 9\n"};
  const BareSum problem(inputs);
  for (std::size_t code = 0; code < 7 * 7 * 7 * 2; ++code) {
    const auto is_at = [&](std::size_t index, std::string_view input) {
      return index < inputs.size() && inputs[index] == input;
    };
    const FakeProgram program([&](std::string_view input) {
      if (is_at(code % 7, input)) return printing("?");
      if (is_at(code / 7 % 7, input)) return breaking(RunReport::Limit::time);
      if (is_at(code / 49 % 7, input)) throw Error(to_text("no disk"));
      return printing(sum_of(input));
    });
    const auto story = [&](int jobs) {
      std::string told;
      const auto tell = [&](const GradedTest& test) {
        told.append(test.name).append(code_of(test.result.verdict));
      };
      try {
        const Grade result = grade(program.on(problem), problem.tests(""), tell,
                                   code < 7 * 7 * 7 ? LostTests::skip : LostTests::run, jobs);
        return fmt::format("{} {} {}", told, result.score(), result.first_failed_input);
      } catch (const Error&) {
        return told + " error";
      }
    };
    ASSERT_EQ(story(3), story(1)) << code;
  }
}

TEST(Grading, ATimeOutBesideOthersCountsOnlyIfItHappensAlone) {
  const BareSum problem({"9\n", "1\n", "2\n", "3\n"});
  int runs = 0;
  const FakeProgram program([&](std::string_view input) {
    return input == "2\n" && ++runs == 1 ? breaking(RunReport::Limit::time)
                                         : printing(sum_of(input));
  });
  const Grade result = grade(
      program.on(problem), problem.tests(""), [](const GradedTest&) {}, LostTests::skip, 2);
  EXPECT_EQ(result.score(), 100);
  EXPECT_EQ(runs, 2);
}

TEST(Grading, AWrongAnswerBesideOthersCountsThoughASecondRunPasses) {
  const BareSum problem({"9\n", "1\n", "2\n", "3\n"});
  int runs = 0;
  const FakeProgram program([&](std::string_view input) {
    return printing(input == "2\n" && ++runs == 1 ? "?" : sum_of(input));
  });
  const Grade result = grade(
      program.on(problem), problem.tests(""), [](const GradedTest&) {}, LostTests::run, 2);
  EXPECT_EQ(result.score(), 0);
  EXPECT_EQ(result.tests[2].result.verdict, Verdict::wrong_answer);
  EXPECT_TRUE(result.tests[2].result.varies);
}

TEST(Grading, OnlyAnotherOutputOrACrashShowsThatAnswersVary) {
  const TestResult pass{.verdict = Verdict::accepted, .output = "3"};
  EXPECT_TRUE(contradicts(pass, {.verdict = Verdict::wrong_answer, .output = "4"}));
  EXPECT_TRUE(contradicts(pass, {.verdict = Verdict::runtime_error, .output = "3"}));
  EXPECT_FALSE(contradicts(pass, {.verdict = Verdict::wrong_answer, .output = "3"}));
  EXPECT_FALSE(contradicts(pass, {.verdict = Verdict::time_limit}));
}

TEST(Grading, OnlyWhatANeighbourCanCauseIsInDoubt) {
  const auto doubted = [](Verdict verdict, std::int64_t time_ms, std::int64_t memory_mb) {
    const TestResult result{.verdict = verdict, .time_ms = time_ms, .memory_kb = memory_mb << 10};
    return may_be_spoilt(result, {2, 256, 8});
  };
  EXPECT_TRUE(doubted(Verdict::time_limit, 10, 1));
  EXPECT_TRUE(doubted(Verdict::wrong_answer, 500, 1));
  EXPECT_TRUE(doubted(Verdict::runtime_error, 10, 100));
  EXPECT_TRUE(
      may_be_spoilt({.verdict = Verdict::wrong_answer, .checker_crashed = true}, {2, 256, 8}));
  EXPECT_FALSE(doubted(Verdict::wrong_answer, 499, 100));
  EXPECT_FALSE(doubted(Verdict::runtime_error, 10, 1));
  EXPECT_FALSE(doubted(Verdict::memory_limit, 1'500, 300));
  EXPECT_FALSE(doubted(Verdict::accepted, 1'900, 1));
}

TEST(Grading, GradingAgainKeepsTheFailuresThatAreNotInDoubt) {
  const BareSum problem({"9\n", "1 2 3\n", "1\n", "2\n"});
  int runs = 0;
  const FakeProgram program([&](std::string_view input) {
    if (input == "1\n" && ++runs == 1) return breaking(RunReport::Limit::time);
    return printing(input == "1 2 3\n" ? "?" : sum_of(input));
  });
  const std::vector<TestCase> tests = problem.tests("");
  const Grade first = grade(program.on(problem), tests, [](const GradedTest&) {});
  const Grade second = grade_again(program.on(problem), tests, first, LostTests::skip);
  EXPECT_EQ(first.score(), 0);
  EXPECT_EQ(second.score(), 30);
  EXPECT_EQ(second.first_failed_input, "1 2 3\n");
  EXPECT_EQ(program.inputs(), (std::vector<std::string>{"9\n", "1 2 3\n", "1\n", "1\n", "2\n"}));
}

TEST(Grading, AProgramThatDoesNotCompileIsNeverRun) {
  const FakeRunner runner([](const RunRequest& request) {
    RunResult compiler;
    compiler.report.exit_status = request.files.back().bytes == "?" ? 1 : 0;
    compiler.errors = "no";
    return compiler;
  });
  const Program program(runner, {"/home/mine.pas", "?"}, {64, 20});
  const BareSum problem({"1\n", "2\n"});
  const Grade result =
      grade({problem, program, {1, 64, 8}, ""}, problem.tests(""), [](const GradedTest&) {});
  EXPECT_EQ(result.score(), 0);
  EXPECT_EQ(program.compile_error().value_or(Text()).in(Language::english), "no\n");
  EXPECT_EQ(runner.inputs().size(), 2U);  // the compiler, on it and on an empty program
}

}  // namespace
}  // namespace plegma
