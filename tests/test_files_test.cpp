#include "folders/test_files.hpp"

#include <gmock/gmock.h>

namespace plegma {
namespace {

using testing::ElementsAre;

std::vector<std::string> pairs_in(const std::vector<std::string>& paths) {
  std::vector<std::string> pairs;
  for (const TestFiles& test : sort_test_files(paths).tests) {
    pairs.push_back(test.name);
    for (const std::string& answer : test.answers) pairs.back() += " " + answer;
  }
  return pairs;
}

TEST(TestFiles, EverySchemeIsPairedInNaturalOrder) {
  EXPECT_THAT(pairs_in({"10.in", "10.ans", "2.out", "2.in", "2.ans", "3.IN", "3.OUT", "4.in"}),
              ElementsAre("2 2.ans 2.out", "3.IN 3.OUT", "4", "10 10.ans"));
  EXPECT_THAT(pairs_in({"a.in10", "a.out10", "a.in9", "a.out9"}),
              ElementsAre("a.in9 a.out9", "a.in10 a.out10"));
  EXPECT_THAT(
      pairs_in({"a.in.1b", "a.out.1b", "a.in.1a", "a.out.1a", "a.dummy.in.1", "a.dummy.out.1"}),
      ElementsAre("a.dummy.in.1 a.dummy.out.1", "a.in.1a a.out.1a", "a.in.1b a.out.1b"));
  EXPECT_THAT(pairs_in({"input/input10.txt", "output/output10.txt", "input/input2.txt",
                        "output/output2.txt", "x/input1.txt", "x/output1.txt"}),
              ElementsAre("input/input2.txt output/output2.txt",
                          "input/input10.txt output/output10.txt", "x/input1.txt x/output1.txt"));
  EXPECT_THAT(pairs_in({"b/1.in", "b/1.out", "a/1.in.txt", "a/1.out.txt"}),
              ElementsAre("a/1.in.txt a/1.out.txt", "b/1 b/1.out"));
}

TEST(TestFiles, WhatIsLeftOverIsListed) {
  const SortedFiles sorted =
      sort_test_files({"1.in", "2.out", "a.info", "in", "a.in/b", "a.in.cpp", "inputs.txt"});
  EXPECT_THAT(sorted.answers_without_input, ElementsAre("2.out"));
  EXPECT_THAT(sorted.others, ElementsAre("a.in.cpp", "a.in/b", "a.info", "in", "inputs.txt"));
}

TEST(TestFiles, NaturalOrderIsStrictAndTakesNumbersOfAnyLength) {
  const std::vector<std::string> names{
      "", "-", "0", "00", "01", "1", "1a", "2", "99999999999999999999", "100000000000000000000",
      "a"};
  for (std::size_t first = 0; first < names.size(); ++first) {
    for (std::size_t second = 0; second < names.size(); ++second)
      EXPECT_EQ(is_naturally_before(names[first], names[second]), first < second) << first;
  }
}

}  // namespace
}  // namespace plegma
