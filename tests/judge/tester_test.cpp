#include "judge/tester.hpp"

#include <gmock/gmock.h>

#include "fake_runner.hpp"
#include "sum_problem.hpp"

namespace plegma {
namespace {

using Limit = RunReport::Limit;

RunResult exiting(int status, std::string errors) {
  RunResult result = printing("3\n");
  result.report.exit_status = status;
  result.errors = std::move(errors);
  return result;
}

TEST(Tester, EachEndingHasItsVerdict) {
  const BareSum problem;
  const std::vector<std::tuple<RunResult, Verdict, std::string>> cases{
      {printing("3\n"), Verdict::accepted, ""},
      {printing("4\n"), Verdict::wrong_answer, "not the sum"},
      {breaking(Limit::time), Verdict::time_limit, "time limit of 1 s"},
      {breaking(Limit::sleep), Verdict::time_limit, "sleeping or waiting"},
      {breaking(Limit::memory), Verdict::memory_limit, "64 MB"},
      {breaking(Limit::file_size), Verdict::output_limit, "8 MB"},
      {crashing(RunReport::Crash::arithmetic), Verdict::runtime_error, "division by zero"},
      {exiting(7, ""), Verdict::runtime_error, "exit status 7"},
      {exiting(1, "Traceback\nMemoryError"), Verdict::memory_limit, "64 MB"},
      {exiting(0, "caught std::bad_alloc"), Verdict::accepted, ""}};
  for (const auto& [run, verdict, words] : cases) {
    const FakeProgram program([run = run](std::string_view) { return run; });
    const TestResult result = program.on(problem).test("1 2\n");
    EXPECT_EQ(result.verdict, verdict) << words;
    EXPECT_THAT(result.message.in(Language::english), testing::HasSubstr(words));
  }
}

TEST(Tester, KeepsAWrongOutputWholeAndOnlyTheStartOfAnyOther) {
  const BareSum problem;
  RunResult run = printing(std::string(1 << 20, '1'));
  const FakeProgram program([&](std::string_view) { return run; });
  EXPECT_EQ(program.on(problem).test("1\n").output.size(), 1U << 20);
  run.report.exit_status = 1;
  EXPECT_EQ(program.on(problem).test("1\n").output.size(), TestResult::kKeptOutput);
}

TEST(Tester, KeepsTheEndOfStandardErrorWithTheNameOfAJavaCrash) {
  std::string errors;
  for (int line = 0; line < 5'000; ++line) errors += "έλεγχος " + std::to_string(line) + "\n";
  errors += "java.lang.StackOverflowError\n";
  for (int call = 0; call < 1'024; ++call) errors += "\tat Main.down(Main.java:7)\n";
  const BareSum problem;
  const std::string kept = FakeProgram([&](std::string_view) { return exiting(1, errors); })
                               .on(problem)
                               .test("1\n")
                               .errors;
  const std::string call = "\tat Main.down(Main.java:7)\n";
  EXPECT_THAT(kept, testing::EndsWith("4999\njava.lang.StackOverflowError\n" + call + call + call +
                                      "\t...\n" + call + call + call));
  EXPECT_LT(kept.size(), 4'100U);
}

TEST(Tester, AnInheritedLimitIsNamedOnlyIfItIsBelowTheProblems) {
  const BareSum problem;
  const auto message = [&](RunResult run, const InheritedLimits& inherited) {
    run.report.inherited = inherited;
    return FakeProgram([&](std::string_view) { return run; })
        .on(problem)
        .test("1 2\n")
        .message.in(Language::english);
  };
  const auto limits = [](auto member, std::int64_t value) {
    InheritedLimits inherited;
    inherited.*member = value;
    return inherited;
  };
  using testing::HasSubstr;
  const auto stack = &InheritedLimits::stack_kb;
  const auto memory = &InheritedLimits::memory_kb;
  const auto file = &InheritedLimits::file_bytes;
  EXPECT_THAT(message(crashing(), limits(stack, 8 << 10)), HasSubstr("limits the stack to 8 MB"));
  EXPECT_THAT(message(crashing(), limits(stack, 64 << 10)), HasSubstr("not its own"));
  EXPECT_THAT(message(exiting(1, "std::bad_alloc"), limits(memory, 40 << 10)),
              HasSubstr("memory to 40 MB"));
  EXPECT_THAT(message(exiting(1, "std::bad_alloc"), limits(memory, 900 << 10)),
              HasSubstr("needs more than"));
  EXPECT_THAT(message(exiting(1, "NameError"), limits(memory, 40 << 10)),
              HasSubstr("exit status 1"));
  EXPECT_THAT(message(breaking(Limit::file_size), limits(file, 1 << 20)),
              HasSubstr("limit of 1024 KB"));
  EXPECT_THAT(message(breaking(Limit::file_size), limits(file, 9 << 20)),
              HasSubstr("more than 8 MB"));
  EXPECT_EQ(message(printing("3\n"), {1, 1, 1, 1}), "");
}

}  // namespace
}  // namespace plegma
