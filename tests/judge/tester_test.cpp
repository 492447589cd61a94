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
      {breaking(Limit::wall_clock), Verdict::time_limit, "sleeping or waiting"},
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

TEST(Tester, KeepsOnlyTheStartOfALongWrongOutput) {
  const BareSum problem;
  const FakeProgram program([](std::string_view) { return printing(std::string(1 << 20, '1')); });
  EXPECT_EQ(program.on(problem).test("1\n").output.size(), TestResult::kKeptOutput);
}

TEST(Program, IsCompiledOnceAndRunsWithItsRuntimesMemory) {
  std::vector<std::vector<std::string>> commands;
  std::int64_t memory_kb = 0;
  const FakeRunner runner([&](const RunRequest& request) {
    commands.push_back(request.command);
    memory_kb = request.limits.memory_kb;
    return printing("3\n");
  });
  const Program program(
      runner, {"/home/mine.java", "public class Adder { public static void main(String[] a) {} }"},
      {64, 20});
  const BareSum problem;
  EXPECT_EQ((Tester{problem, program, {1, 64, 8}, ""}).test("1 2\n").verdict, Verdict::accepted);
  ASSERT_EQ(commands.size(), 2U);
  EXPECT_EQ(commands[0].front() + " " + commands[0].back(), "/tools/javac Adder.java");
  EXPECT_EQ(commands[1].front() + " " + commands[1].back(), "/tools/java Adder");
  EXPECT_EQ(memory_kb, 128 << 10);
}

}  // namespace
}  // namespace plegma
