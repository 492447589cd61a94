#include "stress/shrinker.hpp"

#include <gtest/gtest.h>

#include <set>

#include "fake_runner.hpp"
#include "model/in_memory.hpp"
#include "sum_problem.hpp"

namespace plegma {
namespace {

Counterexample shrunk(const FakeProgram& program, const std::string& input,
                      const ShrinkOptions& options = {kAmpleSeconds}) {
  const Sum problem;
  Counterexample example{input, program.on(problem).test(input)};
  shrink(program.on(problem), example, options, [](std::size_t) {});
  return example;
}

TEST(Shrinker, KeepsTheVerdictThoughASmallerInputFailsInAnotherWay) {
  const FakeProgram program([](std::string_view input) {
    return numbers_in(input).size() >= 3 ? crashing() : printing("?");
  });
  const Counterexample example = shrunk(program, "5 6 7 8\n");
  EXPECT_EQ(example.input, "1 1 1\n");
  EXPECT_EQ(example.result.verdict, Verdict::runtime_error);
  EXPECT_TRUE(example.fully_shrunk);
}

TEST(Shrinker, RunsOnlyLegalInputsAndNoneTwice) {
  const FakeProgram program([](std::string_view input) {
    return printing(input.find("17") != std::string::npos ? "?" : sum_of(input));
  });
  EXPECT_EQ(shrunk(program, "2 2 17 2\n").input, "17\n");
  for (const std::string& input : program.inputs())
    EXPECT_FALSE(subtasks_of(Sum(), input).empty()) << input;
  EXPECT_EQ(std::set(program.inputs().begin(), program.inputs().end()).size(),
            program.inputs().size());
}

TEST(Shrinker, MoreThreadsGiveTheSameResultAndRunOnlyThatTwice) {
  const auto wrong_from_20 = [](std::string_view input) {
    return printing(numbers_in(sum_of(input))[0] >= 20 ? "?" : sum_of(input));
  };
  const std::string alone = shrunk(FakeProgram(wrong_from_20), "9 4 8 7 6\n").input;
  const FakeProgram program(wrong_from_20);
  EXPECT_EQ(shrunk(program, "9 4 8 7 6\n", {kAmpleSeconds, 5}).input, alone);
  EXPECT_EQ(std::set(program.inputs().begin(), program.inputs().end()).size(),
            program.inputs().size() - 1);
}

/// Of a program that takes so long on each list of numbers, under a limit of one second.
Counterexample shrunk_time_out(const Numbers& numbers,
                               const std::function<double(const Numbers&)>& seconds_on, int& runs) {
  const FakeRunner runner([&](const RunRequest& request) {
    ++runs;
    const double seconds = seconds_on(numbers_in(request.standard_input));
    if (seconds > request.limits.cpu_seconds) return breaking(RunReport::Limit::time);
    RunResult result = printing(sum_of(request.standard_input));
    result.report.cpu_seconds = seconds;
    return result;
  });
  const Program program(runner, {"/fake", std::nullopt}, {});
  const Sum problem;
  Counterexample example{as_line(numbers), {Verdict::time_limit}};
  shrink({problem, program, {1, 64, 8}, ""}, example, {kAmpleSeconds}, [](std::size_t) {});
  return example;
}

TEST(Shrinker, ATimeOutThatItReportsBreaksTheRealLimit) {
  int runs = 0;
  // Just under a tenth of a second for each number.
  const auto seconds_on = [](const Numbers& all) {
    return 0.1 * static_cast<double>(all.size()) - 0.01;
  };
  EXPECT_EQ(shrunk_time_out(Numbers(15, 2), seconds_on, runs).input, as_line(Numbers(11, 1)));
}

TEST(Shrinker, SoonLeavesTheInputOfASlowMethod) {
  int runs = 0;
  const auto seconds_on = [](const Numbers& all) {
    if (all.size() <= 190) return 0.2;
    return all.size() <= 195 ? 0.9 : 2;
  };
  const Counterexample example = shrunk_time_out(Numbers(200, 2), seconds_on, runs);
  EXPECT_TRUE(example.needs_its_size);
  EXPECT_EQ(numbers_in(example.input).size(), 196);
  EXPECT_LT(runs, 40);
}

TEST(Shrinker, FindsTheHangInAProgramThatIsAlsoRatherSlow) {
  Numbers numbers(300, 2);
  numbers.at(0) = 17;
  int runs = 0;
  const auto seconds_on = [](const Numbers& all) {
    if (std::count(all.begin(), all.end(), 17) > 0) return 99.0;
    return all.size() > 120 ? 0.2 : 0.01;
  };
  const Counterexample example = shrunk_time_out(numbers, seconds_on, runs);
  EXPECT_EQ(example.input, "17\n");
  EXPECT_TRUE(example.fully_shrunk);
}

TEST(Shrinker, SaysWhenTimeRanOut) {
  const FakeProgram program([](std::string_view) { return crashing(); });
  const Counterexample example = shrunk(program, "5 6\n", {-1});
  EXPECT_EQ(example.input, "5 6\n");
  EXPECT_FALSE(example.fully_shrunk);
}

}  // namespace
}  // namespace plegma
