#include "judge/shrinker.hpp"

#include <gtest/gtest.h>

#include <set>

#include "fake_runner.hpp"
#include "problem/in_memory.hpp"
#include "sum_problem.hpp"

namespace plegma {
namespace {

Counterexample shrunk(const FakeProgram& program, const std::string& input,
                      double seconds = kNoHurry) {
  const Sum problem;
  Counterexample example{input, program.on(problem).test(input)};
  shrink(program.on(problem), example, seconds, [](std::size_t) {});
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

TEST(Shrinker, SaysWhenTimeRanOut) {
  const FakeProgram program([](std::string_view) { return crashing(); });
  const Counterexample example = shrunk(program, "5 6\n", -1);
  EXPECT_EQ(example.input, "5 6\n");
  EXPECT_FALSE(example.fully_shrunk);
}

}  // namespace
}  // namespace plegma
