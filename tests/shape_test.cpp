#include "shape/shape.hpp"

#include <gmock/gmock.h>

#include <numeric>
#include <set>
#include <sstream>

#include "input_format/printing.hpp"
#include "shape/notation.hpp"
#include "util/strings.hpp"

namespace plegma {
namespace {

struct ShapeCase {
  const char* name;
  std::vector<std::string> samples;
  const char* description;
};

std::ostream& operator<<(std::ostream& out, const ShapeCase& each) {
  return out << each.name;
}

std::vector<ShapeCase> shape_cases() {
  return {
      {"Numbers", {"12 30\n", "7 5\n"}, "A B; 1 <= A <= 20; 1 <= B <= 30"},
      {"List", {"5\n3 -4 4 -1 5\n"}, "N / A[N]; 1 <= N <= 20; -10 <= A <= 10"},
      {"ListBesideItsCount",
       {"4 17 23 11 17\n", "2 40 15\n"},
       "N A[N]; 1 <= N <= 20; 1 <= A <= 40"},
      {"CountIsNotFirst",
       {"50 3\n20 31 20\n", "9 4\n1 5 2 2\n"},
       "K N / A[N]; 1 <= K <= 50; 1 <= N <= 20; 1 <= A <= K"},
      {"EitherMayCount",
       {"3\n3\n16 11\n14 12\n19 11\n"},
       "N / K / repeat N: A B; 1 <= N <= 20; K = N; 1 <= A, B <= 20"},
      {"TwoLists", {"3\n15 12 15\n2\n17 11\n"}, "N / A[N] / M / B[M]; 1 <= N, A, M, B <= 20"},
      {"Column", {"4\n70\n15\n15\n42\n"}, "N / repeat N: A; 1 <= N <= 20; 1 <= A <= 70"},
      {"Sorted", {"7\n2 9 9 14 30 31 55\n"}, "N / A[N]; 1 <= N <= 20; 1 <= A <= 60; sorted(A)"},
      {"Permutation", {"5\n3 1 5 2 4\n"}, "N / A[N]; 1 <= N <= 20; 1 <= A <= N; permutation(A)"},
      {"Matrix",
       {"2 4\n11 52 13 14\n25 16 17 11\n"},
       "N M / repeat N: A[M]; 1 <= N, M <= 20; 1 <= A <= 60"},
      {"Triangle", {"4\n7\n13 8\n8 11 10\n2 7 14 4\n"}, "N / repeat N: A[i]; 1 <= N, A <= 20"},
      {"Grid",
       {"3 4\nS..#\n.#..\n#..T\n"},
       "N M / repeat N: S; 1 <= N <= 20; 2 <= M <= 20; len(S) = M; letters(S, \"#.ST\"); once(S, "
       "\"ST\")"},
      {"GridOfDigits",
       {"2 5\n01101\n11000\n"},
       "N M / repeat N: S; 1 <= N, M <= 20; len(S) = M; letters(S, \"01\")"},
      {"String", {"7\nabacaba\n"}, "N / S; 1 <= N <= 20; len(S) = N; letters(S, \"abc\")"},
      {"GreekString", {"4\nαββα\n"}, "N / S; 1 <= N <= 20; len(S) = N; letters(S, \"αβ\")"},
      {"Decimals",
       {"3\n1.50 0.25 12.75\n"},
       "N / A[N]; 1 <= N <= 20; 0.01 <= A <= 20.00; decimals(A, 2)"},
      {"Tree",
       {"5\n1 2\n3 1\n3 4\n5 3\n"},
       "N / repeat N-1: U V; 2 <= N <= 20; 1 <= U, V <= N; tree(U, V)"},
      {"Parents", {"6\n1 1 2 4 2\n"}, "N / A[N-1]; 2 <= N <= 20; 1 <= A <= i"},
      {"WeightedGraph",
       {"4 5\n1 2 30\n3 1 12\n2 3 7\n4 2 19\n3 4 7\n"},
       "N M / repeat M: U V W; 2 <= N <= 20; N-1 <= M <= N*(N-1)/2; 1 <= U, V <= N; 1 <= W <= 30; "
       "simple(U, V); connected(U, V)"},
      {"Intervals",
       {"6 3\n19 12 14 14 30 17\n1 6\n2 2\n3 5\n"},
       "N M / A[N] / repeat M: B C; 1 <= N, M <= 20; 1 <= A <= 30; 1 <= B <= N; B <= C <= N"},
      {"Commands",
       {"5\nadd 12\nadd 30\nsum\nadd 7\nsum\n"},
       R"(N / repeat N: "add" A | "sum"; 1 <= N <= 20; 1 <= A <= 30)"},
      {"Cases",
       {"2\n3\n11 25 11\n4\n9 14 30 9\n"},
       "N / repeat N: /   M /   A[M]; 1 <= N <= 3; 1 <= M <= 20; 1 <= A <= 30"},
      {"PairsUntilZeros",
       {"12 30\n7 5\n41 8\n0 0\n"},
       "repeat until 0 0: A B; 1 <= count(A) <= 20; 1 <= A <= 50; 1 <= B <= 30"},
      {"CasesUntilZero",
       {"5\n11 25 11 13 9\n2\n14 30\n4\n9 9 17 12\n0\n"},
       "repeat until 0: /   N /   A[N]; 1 <= count(N) <= 3; 1 <= N <= 20; 1 <= A <= 30"},
  };
}

input_format::Description guess_named(std::string_view name) {
  for (const ShapeCase& each : shape_cases()) {
    if (each.name == name) return guess_description(each.samples).value();
  }
  throw std::out_of_range("no such case");
}

/// Its lines and then its constraints, on one line.
std::string text_of(const std::vector<std::string>& samples) {
  const std::optional<input_format::Description> guess = guess_description(samples);
  if (!guess) return "";
  std::string text = replaced(guess->format.input_text, "\n", " / ");
  text.resize(text.rfind(" / "));
  for (const input_format::ConstraintLine& line : constraint_lines(guess->format))
    text += "; " + line.text;
  return text;
}

bool fits(const input_format::Description& guess, std::string_view input) {
  return guess.reading_of(input) == &guess.format;
}

/// Of every family and size.
std::vector<std::string> inputs_of(const input_format::Description& guess) {
  const Generator generator = guess.generator();
  const Range sizes = generator.searched_sizes();
  std::vector<std::string> inputs;
  for (std::uint64_t seed = 0; seed < 300; ++seed) {
    const auto size = static_cast<std::int64_t>(sizes.min + seed / 3 % (sizes.max - sizes.min + 1));
    inputs.push_back(generate_input(generator.family_in_turn(seed), size, seed, ""));
  }
  return inputs;
}

class ShapeOfSamples : public testing::TestWithParam<ShapeCase> {};

TEST_P(ShapeOfSamples, IsInferredAndKeptByItsInputs) {
  ASSERT_EQ(text_of(GetParam().samples), GetParam().description);
  const input_format::Description guess = guess_named(GetParam().name);
  for (const std::string& sample : GetParam().samples) EXPECT_TRUE(fits(guess, sample));
  const std::vector<std::string> inputs = inputs_of(guess);
  for (const std::string& input : inputs) ASSERT_TRUE(fits(guess, input)) << input;
  EXPECT_GT(std::set(inputs.begin(), inputs.end()).size(), 50U);
}

TEST_P(ShapeOfSamples, DoesNotDependOnSpacesOrLineEnds) {
  std::vector<std::string> untidy;
  for (const std::string& sample : GetParam().samples)
    untidy.push_back(replaced(replaced(sample, " ", " \t"), "\n", " \r\n") + "\r\n");
  EXPECT_EQ(text_of(untidy), GetParam().description);
}

INSTANTIATE_TEST_SUITE_P(Kinds, ShapeOfSamples, testing::ValuesIn(shape_cases()),
                         [](const auto& each) { return each.param.name; });

TEST(Shape, EverySampleCounts) {
  EXPECT_TRUE(fits(guess_description({"2 2\n15 17\n", "2 3\n11 15 11\n"}).value(), "2 1\n15\n"));
  EXPECT_TRUE(fits(guess_description({"2 2\n15 17\n", "3 2\n11 15 11\n"}).value(), "2 1\n15 15\n"));
}

TEST(Shape, IsNotMadeUp) {
  EXPECT_FALSE(infer_shape({}));
  EXPECT_FALSE(infer_shape({"9\n1 2\n3 4 5 6 7\n8\n1 2 3\n", "a b\n\n4\n"}));
  EXPECT_FALSE(infer_shape({std::string(kMostSampleBytes + 1, 'a')}));
}

TEST(Shape, AnInputThatBreaksItDoesNotFit) {
  for (const auto& [name, input] : std::initializer_list<std::pair<const char*, const char*>>{
           {"List", "3\n1 2\n"},
           {"List", "0\n\n"},
           {"List", "1\n1\n1\n"},
           {"List", "1\nx\n"},
           {"Sorted", "2\n9 2\n"},
           {"Permutation", "2\n1 1\n"},
           {"Permutation", "2\n1 3\n"},
           {"Grid", "1 2\nS.\n"},
           {"Grid", "1 3\nSxT\n"},
           {"Tree", "4\n1 2\n2 3\n3 1\n"},
           {"Parents", "3\n1 3\n"},
           {"WeightedGraph", "3 3\n1 2 7\n2 1 7\n2 3 7\n"},
           {"Intervals", "2 1\n12 12\n2 1\n"},
           {"Commands", "1\nadd\n"}})
    EXPECT_FALSE(fits(guess_named(name), input)) << name << ": " << input;
}

// These two read the inputs as a solution would, and so do not rest on `fits`.
TEST(Shape, ItsTreesAreTrees) {
  for (const std::string& input : inputs_of(guess_named("Tree"))) {
    std::istringstream words(input);
    int count = 0;
    words >> count;
    std::vector<int> parts(count);
    std::iota(parts.begin(), parts.end(), 0);
    int edges = 0;
    for (int from = 0, to = 0; words >> from >> to; ++edges) {
      const int first = parts.at(from - 1);
      const int second = parts.at(to - 1);
      ASSERT_NE(first, second) << input;
      std::replace(parts.begin(), parts.end(), first, second);
    }
    ASSERT_EQ(edges, count - 1) << input;
  }
}

TEST(Shape, ItsListsReachTheEdgeValues) {
  std::set<std::string> seen;
  for (const std::string& input : inputs_of(guess_named("List"))) {
    std::istringstream words(input);
    std::size_t count = 0;
    words >> count;
    const std::multiset<int> numbers{std::istream_iterator<int>(words), {}};
    ASSERT_EQ(numbers.size(), count);
    if (count == 1) seen.insert("one");
    if (count == 20) seen.insert("largest");
    if (count > 4 && *numbers.rbegin() <= 0) seen.insert("none positive");
    if (count > 4 && *numbers.begin() > 0) seen.insert("all positive");
  }
  EXPECT_EQ(seen, (std::set<std::string>{"one", "largest", "none positive", "all positive"}));
}

TEST(Shape, IsNotGuessedFromBytesThatAreNoText) {
  EXPECT_FALSE(guess_description({"a\xC2\xC2z\x93\n"}));
}

TEST(Shape, AWiderReadingIsTriedAndSaysHowItsInputsDiffer) {
  for (const auto& [name, departure] :
       {std::pair{"WeightedGraph", "connected"}, std::pair{"String", "letter"}}) {
    const Generator generator = guess_named(name).generator();
    ASSERT_EQ(generator.wider_families.size(), 1U) << name;
    std::set<std::string> said;
    for (int seed = 0; seed < 50; ++seed) {
      const std::string input = generate_input(generator.wider_families[0], 6, seed, "");
      if (const std::optional<Text> text = generator.departure_of(input))
        said.insert(text->in(Language::english));
    }
    EXPECT_THAT(said, testing::ElementsAre(testing::HasSubstr(departure)));
    EXPECT_FALSE(generator.departure_of(generate_input(generator.families[0], 6, 1, "")));
  }
}

}  // namespace
}  // namespace plegma
