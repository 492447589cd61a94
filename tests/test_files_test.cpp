#include "formats/test_files.hpp"

#include <gmock/gmock.h>

#include "formats/names.hpp"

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

TEST(TestFiles, AnyWordsForInputAndAnswerPair) {
  for (const auto& [input, answer] : std::initializer_list<std::pair<std::string, std::string>>{
           {"in/t1.txt", "out/t1.txt"},
           {"input/1.in", "output/1.out"},
           {"tests/01", "tests/01.a"},
           {"a_input1.txt", "a_output1.txt"},
           {"in1.txt", "out1.txt"},
           {"8.inp", "8.sol"},
           {"Test1.IN", "test1.out"},
           {"1.txt", "1.ans"},
           {"1.in.txt", "1.out"},
           {"3.dat", "3.ans"},
           {"inputs/big", "expected/big"},
           {"t.1.i", "t.1.o"},
           {"testInput2.txt", "testAnswer2.txt"},
           {"sampleinput.txt", "sampleoutput.txt"},
           {"Είσοδος 1.txt", "ΕΞΟΔΟΣ 1.txt"},
           {"time_out.in1", "time_out.out1"},
           {"in/1.in", "1.ok"},
           {"input.001", "output.001"}}) {
    const SortedFiles sorted = sort_test_files({input, answer});
    ASSERT_EQ(sorted.tests.size(), 1) << input;
    EXPECT_EQ(sorted.tests[0].input, input);
    EXPECT_THAT(sorted.tests[0].answers, ElementsAre(answer));
  }
}

TEST(TestFiles, SuchAWordInATestsOwnNameMisleadsNothing) {
  EXPECT_THAT(pairs_in({"check_in.in", "check_in.out", "check_out.in", "check_out.out"}),
              ElementsAre("check_in check_in.out", "check_out check_out.out"));
  EXPECT_THAT(pairs_in({"input.tex", "output.tex", "in.py", "out.py", "notes in greek.txt"}),
              ElementsAre());
}

TEST(TestFiles, ASampleIsNamedByAWholeWord) {
  for (const char* name : {"sample1", "a.dummy.in.1", "Examples/2", "mySample", "sampleinput.txt"})
    EXPECT_TRUE(is_named_like_sample(name)) << name;
  for (const char* name : {"counterexample", "counter-example", "CounterExample2", "resampled"})
    EXPECT_FALSE(is_named_like_sample(name)) << name;
}

TEST(Names, CaseAccentsAndUnicodeFormDoNotCount) {
  EXPECT_EQ(folded("ΆΘΡΟΙΣΜΑ"), folded("α\u0301θροισμα"));
  EXPECT_EQ(folded("ΟΔΟΣ"), folded("οδός"));
  EXPECT_TRUE(find_phrase("maria_CarsOnIce", "cars-on-ice"));
  EXPECT_FALSE(find_phrase("maria", "A"));
  EXPECT_FALSE(find_phrase("ex10", "ex1"));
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
