#include <gmock/gmock.h>

#include <set>
#include <sstream>

#include "input_format/generating.hpp"
#include "input_format/printing.hpp"
#include "input_format/shrinking.hpp"
#include "input_format/validator.hpp"
#include "util/lookup.hpp"

namespace plegma::input_format {
namespace {

using testing::HasSubstr;

Format parsed(const std::string& input, const std::string& constraints) {
  return with_constraints(parse_input({input, "f"}), {{constraints, "f"}});
}

/// Empty if `action` throws no Error.
template <class Action>
std::string complaint_of(Action action) {
  try {
    action();
  } catch (const Error& error) {
    return error.what();
  }
  return "";
}

std::string refusal_of(const Format& format, std::string_view input,
                       Formatting formatting = Formatting::forgiving) {
  return complaint_of([&] { require_legal(format, input, formatting, MemorySource(input)); });
}

std::string made(const Format& format, const std::string& family, std::int64_t size) {
  const Generator generator = generator_for(format, {});
  const Family* const found = find_by(generator.families, &Family::name, family);
  return found == nullptr ? "" : generate_input(*found, size, 1, "");
}

std::vector<std::int64_t> numbers_in(const std::string& input) {
  std::istringstream words(input);
  return {std::istream_iterator<std::int64_t>(words), {}};
}

struct Described {
  const char* name;
  const char* input;
  const char* constraints;
  const char* legal;
  const char* illegal;
  const char* cause;
};

std::ostream& operator<<(std::ostream& out, const Described& each) {
  return out << each.name;
}

constexpr auto kDescribed = std::to_array<Described>({
    {"List", "N\nA[N]", "1 <= N <= 300\n-10^18 <= A <= 10^18", "2\n-1000000000000000000 7\n",
     "1\n1000000000000000001\n", "A <= 10^18"},
    {"Intervals", "N Q\nrepeat Q: L R", "1 <= N, Q <= 300\n1 <= L <= R <= N", "3 1\n2 2\n",
     "3 1\n3 2\n", "L <= R"},
    {"Cases", "T\nrepeat T:\n  N\n  A[N]", "1 <= T <= 100\n1 <= N\nsum(N) <= 300\n0 <= A <= 9",
     "2\n1\n5\n2\n0 9\n", "2\n1\n5\n", "expected N"},
    {"ExactSum", "N S\nA[N]", "1 <= N <= 300\nN <= S <= 1000\n1 <= A\nsum(A) = S", "2 5\n1 4\n",
     "2 5\n1 3\n", "the sum is 4"},
    {"Grid", "N M\nrepeat N: S",
     "2 <= N, M <= 300\nN*M <= 900\nletters(S, \".#AB\")\nlen(S) = M\nonce(S, \"AB\")",
     "2 2\nA.\n#B\n", "2 2\nA.\n#A\n", "2 times"},
    {"GreekWord", "S", "letters(S, \"α-γ\")\n1 <= len(S) <= 300", "αγβ\n", "αδ\n", "δ"},
    {"Commands", "Q\nrepeat Q: \"add\" X | \"sum\" | 3 L R",
     "1 <= Q <= 300\n1 <= X <= 10^9\n1 <= L < R <= 50\ndistinct(X)", "3\nadd 4\nsum\n3 1 2\n",
     "2\nadd 4\nadd 4\n", "has come before"},
    {"UntilZeros", "repeat until 0 0: A B", "0 <= A, B <= 3\n1 <= count(A) <= 300",
     "0 1\n2 0\n0 0\n", "1 2\n", "0 0"},
    {"UntilTheEnd", "repeat until end: A[]", "1 <= A <= 99", "1 2\n3\n", "1 x\n", "whole number"},
    {"Triangle", "N\nrepeat N: A[i]", "1 <= N <= 40\n0 <= A <= 9", "2\n1\n2 3\n", "2\n1\n2\n",
     "expected A"},
    {"Parents", "N\nP[N-1]", "2 <= N <= 300\n1 <= P <= i", "3\n1 2\n", "3\n1 3\n", "P <= i"},
    {"TwoLists", "N\nA[N]\nB[N]", "1 <= N <= 300\n1 <= A <= B <= 50", "2\n1 9\n1 9\n",
     "2\n1 9\n9 1\n", "A <= B"},
    {"Permutation", "N\nA[N]", "1 <= N <= 300\n0 <= A\npermutation(A)", "3\n2 0 1\n", "2\n1 2\n",
     "A <= N-1"},
    {"Increasing", "N\nA[N]", "1 <= N <= 300\n1 <= A <= 300\nincreasing(A)", "2\n1 2\n", "2\n2 2\n",
     "increasing(A)"},
    {"Points", "N\nrepeat N: X Y", "1 <= N <= 300\n|X|, |Y| <= 15\ndistinct(X, Y)",
     "2\n-15 2\n2 -15\n", "2\n1 2\n1 2\n", "has come before"},
    {"Decimals", "N\nX[N]", "1 <= N <= 300\ndecimals(X, 2)\n0.01 <= X < 5\nsorted(X)",
     "2\n0.01 4.99\n", "1\n0.001\n", "2 decimals"},
    {"Choices", "N\nrepeat N: S X",
     "1 <= N <= 300\none_of(S, \"yes\", \"no\")\n2 <= X <= 99\nX % 2 = 0", "1\nno 4\n",
     "1\nmaybe 4\n", "maybe"},
    {"Tree", "N\nrepeat N-1: U V", "2 <= N <= 300\ntree(U, V)", "3\n3 1\n2 3\n", "3\n1 2\n2 1\n",
     "closes a cycle"},
    {"Graph", "N M\nrepeat M: U V W",
     "2 <= N <= 300\nM <= 600\n0 <= U, V < N\n1 <= W <= 10^9\nconnected(U, V)\nsimple(U, V)",
     "3 2\n0 1 5\n2 1 5\n", "4 3\n0 1 5\n1 2 5\n2 0 5\n", "cannot be reached"},
    {"Acyclic", "N M\nrepeat M: U V", "2 <= N <= 300\n1 <= M <= 600\n1 <= U, V <= N\nacyclic(U, V)",
     "3 3\n1 2\n1 3\n3 2\n", "3 3\n1 2\n2 3\n3 1\n", "cycle"},
});

class EachDescription : public testing::TestWithParam<Described> {
 protected:
  const Format format_ = parsed(GetParam().input, GetParam().constraints);
  const Generator generator_ = generator_for(format_, {GetParam().legal});
};

TEST_P(EachDescription, TellsALegalInputFromAnIllegalOne) {
  EXPECT_EQ(refusal_of(format_, GetParam().legal, Formatting::exact), "");
  EXPECT_THAT(refusal_of(format_, GetParam().illegal), HasSubstr(GetParam().cause));
}

// The writer reads few of its inputs again, so this is what holds it to the validator.
TEST_P(EachDescription, GivesOnlyLegalInputs) {
  std::set<std::string> inputs;
  const Range sizes = generator_.searched_sizes();
  for (std::uint64_t seed = 0; seed < 200; ++seed) {
    const auto size = static_cast<std::int64_t>(std::min(sizes.min + seed / 8, sizes.max));
    inputs.insert(generate_input(generator_.family_in_turn(seed), size, seed, ""));
  }
  EXPECT_GT(inputs.size(), 60U);
  ASSERT_FALSE(generator_.largest.empty());
  for (const LargeInput& large : generator_.largest) inputs.insert(generate_input(large, 1));
  for (const std::string& input : inputs)
    ASSERT_EQ(refusal_of(format_, input, Formatting::exact), "") << input;
}

TEST_P(EachDescription, MeansTheSameOnceItIsPrinted) {
  std::string constraints;
  for (const ConstraintLine& line : constraint_lines(format_)) constraints += line.text + "\n";
  const Format again = parsed(format_.input_text, constraints);
  EXPECT_EQ(refusal_of(again, generate_input(generator_.largest.front(), 1)), "");
  EXPECT_NE(refusal_of(again, GetParam().illegal), "");
}

INSTANTIATE_TEST_SUITE_P(Kinds, EachDescription, testing::ValuesIn(kDescribed),
                         [](const auto& each) { return each.param.name; });

TEST(InputFormat, ALimitMayBeSpeltAsInAStatement) {
  for (const char* limit :
       {"1 ≤ N ≤ 2·10^5", R"(1 \le N \leq 2 \cdot 10^{5})", "1<=N<=2e5", "1 ≤ N ≤ 200.000",
        "1 <= N <= 200\\,000", "1 ≤ Ν ≤ 2×10⁵", "200,000 >= N > 0"}) {
    const Format format = parsed("N", limit);
    EXPECT_EQ(refusal_of(format, "200000"), "") << limit;
    EXPECT_NE(refusal_of(format, "200001"), "") << limit;
    EXPECT_NE(refusal_of(format, "0"), "") << limit;
  }
}

TEST(InputFormat, AMistakeGetsItsLineAndColumn) {
  for (const auto& [input, constraints, place] :
       std::initializer_list<std::tuple<const char*, const char*, const char*>>{
           {"N\nA[M]", "", "f:2:3:"},
           {"N\nA[N", "", "f:2:4:"},
           {"N\nA[N]", "1 <= N\n1 <= B <= 9", "f:2:6:"},
           {"N\nA[N]", "N <= ", "f:1:6:"},
           {"N\nA[N]", "sortd(A)", "f:1:1:"}}) {
    EXPECT_THAT(complaint_of([&, one = input, other = constraints] { parsed(one, other); }),
                HasSubstr(place));
  }
}

TEST(InputFormat, OnlyAnExactReaderMindsSpaces) {
  const Format format = parsed("N\nA[N]", "");
  for (const char* input : {"2\r\n1 2\r\n", "2\n1  2\n", "2\n1 2 \n", "2\n1 2", "2\n01 2\n"}) {
    EXPECT_EQ(refusal_of(format, input), "") << input;
    EXPECT_NE(refusal_of(format, input, Formatting::exact), "") << input;
  }
}

TEST(InputFormat, AnInputGetsTheSubtasksWhoseConstraintsItMeets) {
  const Format format = parsed("N", "1 <= N <= 100");
  const std::vector subtasks{with_constraints(format, {{"N <= 10"}}),
                             with_constraints(format, {{"N % 2 = 0"}}), format};
  EXPECT_THAT(validate(format, subtasks, "7\n", MemorySource("")), testing::ElementsAre(1, 3));
  EXPECT_THAT(validate(format, subtasks, "12\n", MemorySource("")), testing::ElementsAre(2, 3));
}

TEST(InputFormat, EachFamilyIsWhatItsNameSays) {
  const Format list = parsed("N\nA[N]", "1 <= N <= 10^5\n-7 <= A <= 10^9");
  const auto values = [&](const std::string& family) {
    std::vector<std::int64_t> numbers = numbers_in(made(list, family, 6'000));
    EXPECT_EQ(numbers.size(), 6'001U) << family;
    numbers.erase(numbers.begin());
    return numbers;
  };
  EXPECT_THAT(values("highest"), testing::Each(1'000'000'000));
  EXPECT_THAT(values("lowest"), testing::Each(-7));
  EXPECT_THAT(values("equal"), testing::Each(values("equal").front()));
  const std::vector rising = values("sorted");
  const std::vector falling = values("reversed");
  EXPECT_TRUE(std::is_sorted(rising.begin(), rising.end()) && rising.front() < rising.back());
  EXPECT_TRUE(std::is_sorted(falling.rbegin(), falling.rend()) && falling.back() < falling.front());

  const Format tree = parsed("N\nrepeat N-1: U V", "2 <= N <= 10^5\ntree(U, V)");
  const auto most_neighbours = [&](const std::string& family) {
    const std::vector<std::int64_t> ends = numbers_in(made(tree, family, 500));
    std::vector<int> degrees(501);
    for (std::size_t at = 1; at < ends.size(); ++at) ++degrees.at(ends[at]);
    return *std::max_element(degrees.begin(), degrees.end());
  };
  EXPECT_EQ(most_neighbours("path"), 2);
  EXPECT_EQ(most_neighbours("star"), 499);
}

TEST(InputFormat, CasesAreTriedAsOneLargeAndAsManySmall) {
  const Format format = parsed("T\nrepeat T:\n  N\n  A[N]",
                               "1 <= T <= 100\n1 <= N <= 900\nsum(N) <= 900\n0 <= A <= 9");
  std::set<std::pair<std::int64_t, bool>> starts;
  for (const LargeInput& large : generator_for(format, {}).largest) {
    const std::vector<std::int64_t> numbers = numbers_in(generate_input(large, 1));
    starts.emplace(numbers.at(0), numbers.at(1) == 900);
  }
  EXPECT_THAT(starts, testing::ElementsAre(std::pair(1, true), std::pair(100, false)));
}

TEST(InputFormat, WhatCannotBeMetGivesNoInput) {
  EXPECT_THROW(generator_for(parsed("N", "5 <= N <= 3"), {}), Error);
  EXPECT_THROW(made(parsed("N\nA[N]", "1 <= N <= 50\n1 <= A <= 9\ndistinct(A)"), "random", 10),
               NoInput);
  EXPECT_THROW(made(parsed("N\nrepeat N: A[N]", "1 <= N <= 10^6\n0 <= A <= 1"), "random", 100'000),
               NoInput);
}

TEST(InputFormat, AShorterInputDropsAllThatItsCountCounts) {
  const Format format = parsed("N\nA[N]\nB[N]", "1 <= N <= 9");
  std::set<std::string> inputs;
  for (const Candidate& step : shorter_inputs(format, "3\n1 2 3\n4 5 6\n")) inputs.insert(step());
  EXPECT_THAT(inputs, testing::IsSupersetOf({"2\n1 3\n4 6\n", "2\n2 3\n5 6\n", "1\n3\n6\n"}));
}

}  // namespace
}  // namespace plegma::input_format
