#include <gmock/gmock.h>

#include <deque>

#include "diagnosis/leads.hpp"

namespace plegma {
namespace {

using testing::HasSubstr;

/// The patterns of a program that is tried on the inputs 1 to `count`.
std::string patterns_of(int count, const std::function<std::string(int)>& output,
                        const std::function<std::string(int)>& answer) {
  std::deque<std::string> texts;
  std::vector<SmallRun> runs;
  for (int n = 1; n <= count; ++n) {
    runs.push_back({texts.emplace_back(std::to_string(n) + "\n"), texts.emplace_back(output(n)),
                    texts.emplace_back(answer(n)), output(n) == answer(n)});
  }
  std::string all;
  for (const Finding& each : patterns_in(runs, code_of("a.c", "puts(\"Yes\");")))
    all += each.message.in(Language::english) + "\n";
  return all;
}

std::string square(int n) {
  return std::to_string(n * n);
}

TEST(Patterns, TellWhatTheWrongOutputsShare) {
  EXPECT_THAT(patterns_of(
                  4, [](int n) { return "-" + square(n); }, square),
              HasSubstr("only the sign"));
  EXPECT_THAT(patterns_of(
                  4, [](int n) { return std::to_string(n * n - 2); }, square),
              HasSubstr("is 2 too few"));
  EXPECT_THAT(patterns_of(
                  9, [](int n) { return square(n + 1); }, square),
              HasSubstr("is too large"));
  EXPECT_THAT(patterns_of(
                  4, [](int /*n*/) { return "7"; }, square),
              HasSubstr("the same output on all 4"));
  EXPECT_THAT(patterns_of(4, square, [](int n) { return n > 2 ? "None" : square(n); }),
              HasSubstr("the word `None`"));
}

TEST(Patterns, TellWhenItFails) {
  EXPECT_THAT(patterns_of(12, square, [](int n) { return n % 5 == 0 ? "-1" : square(n); }),
              HasSubstr("exactly when the answer is `-1`: on those 2 of 12"));
  EXPECT_THAT(
      patterns_of(10, square, [](int n) { return square(n % 2 == 0 ? n * n % 7 + 20 : n); }),
      HasSubstr("leaves `0` when divided by 2"));
}

TEST(Patterns, NeedEnoughInputs) {
  EXPECT_EQ(patterns_of(
                2, [](int n) { return "-" + square(n); }, square),
            "");
  EXPECT_EQ(patterns_of(
                5, [](int n) { return square(n + 1); }, square),
            "");
  EXPECT_EQ(patterns_of(4, square, [](int n) { return n % 2 == 0 ? "0" : square(n); }), "");
}

TEST(Patterns, FindTheInputsFirstNumber) {
  std::vector<SmallRun> runs(12, {"2\n5 5\n", "5", "5", true});
  runs[0] = {"1\n4\n", "0", "4", false};
  runs[1] = {"1\n6\n", "0", "6", false};
  const std::vector<Finding> found = patterns_in(runs, code_of("a.c", ""));
  ASSERT_EQ(found.size(), 1);
  EXPECT_THAT(found[0].message.in(Language::english), HasSubstr("first number is `1`"));
}

TEST(FailingLines, AreThoseThatPassingRunsHardlyHave) {
  const auto line_for = [](std::size_t failing, std::size_t passing, std::size_t passing_with_it) {
    std::vector<SmallRun> runs(failing, {"", "", "", false, std::set{1, 5}});
    runs.insert(runs.end(), passing, {"", "", "", true, std::set{1}});
    runs.insert(runs.end(), passing_with_it, {"", "", "", true, std::set{1, 5}});
    const std::optional<Finding> found = failing_lines(runs);
    return found ? found->line : std::nullopt;
  };
  EXPECT_EQ(line_for(8, 20, 1), 5);
  EXPECT_EQ(line_for(8, 20, 5), std::nullopt);
  EXPECT_EQ(line_for(3, 4, 0), std::nullopt);
}

}  // namespace
}  // namespace plegma
