#include "shape/shape.hpp"

#include <gtest/gtest.h>

#include <numeric>
#include <set>
#include <sstream>

#include "shape/script.hpp"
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
      {"Numbers", {"12 30\n", "7 5\n"}, "A (1..20), B (1..30)"},
      {"List", {"5\n3 -4 4 -1 5\n"}, "N (1..20) / N numbers (-10..10)"},
      {"ListBesideItsCount", {"4 17 23 11 17\n", "2 40 15\n"}, "N (1..20), N numbers (1..40)"},
      {"CountIsNotFirst",
       {"50 3\n20 31 20\n", "9 4\n1 5 2 2\n"},
       "A (1..50), N (1..20) / N numbers (1..A)"},
      {"EitherMayCount",
       {"3\n3\n16 11\n14 12\n19 11\n"},
       "N (1..20) / A (N) / N lines: 1..20, 1..20"},
      {"TwoLists",
       {"3\n15 12 15\n2\n17 11\n"},
       "N (1..20) / N numbers (1..20) / M (1..20) / M numbers (1..20)"},
      {"Column", {"4\n70\n15\n15\n42\n"}, "N (1..20) / N lines: 1..70"},
      {"Sorted", {"7\n2 9 9 14 30 31 55\n"}, "N (1..20) / N numbers (1..60, rising)"},
      {"Permutation", {"5\n3 1 5 2 4\n"}, "N (1..20) / a permutation of 1..N"},
      {"Matrix",
       {"2 4\n11 52 13 14\n25 16 17 11\n"},
       "N (1..20), M (1..20) / N lines: M numbers (1..60)"},
      {"Triangle",
       {"4\n7\n13 8\n8 11 10\n2 7 14 4\n"},
       "N (1..20) / N lines: 1, 2, 3, ... numbers (1..20)"},
      {"Grid",
       {"3 4\nS..#\n.#..\n#..T\n"},
       "N (1..20), M (2..20) / N lines: M letters of '#.', with 'ST' once in all"},
      {"GridOfDigits",
       {"2 5\n01101\n11000\n"},
       "N (1..20), M (1..20) / N lines: M letters of '01'"},
      {"String", {"7\nabacaba\n"}, "N (1..20) / N letters of 'abc'"},
      {"GreekString", {"4\nαββα\n"}, "N (1..20) / N letters of 'αβ'"},
      {"Decimals", {"3\n1.50 0.25 12.75\n"}, "N (1..20) / N numbers (0.01..20.00)"},
      {"Tree", {"5\n1 2\n3 1\n3 4\n5 3\n"}, "N (2..20) / N-1 lines: an edge of a tree on 1..N"},
      {"Parents", {"6\n1 1 2 4 2\n"}, "N (2..20) / N-1 parents in a tree (the i-th in 1..i)"},
      {"WeightedGraph",
       {"4 5\n1 2 30\n3 1 12\n2 3 7\n4 2 19\n3 4 7\n"},
       "N (2..20), M (N-1..N*(N-1)/2) / M lines: an edge of a connected graph on 1..N, 1..30"},
      {"Intervals",
       {"6 3\n19 12 14 14 30 17\n1 6\n2 2\n3 5\n"},
       "N (1..20), M (1..20) / N numbers (1..30) / M lines: A (1..N), A..N"},
      {"Commands",
       {"5\nadd 12\nadd 30\nsum\nadd 7\nsum\n"},
       "N (1..20) / N lines: [add, 1..30] | [sum]"},
      {"Cases",
       {"2\n3\n11 25 11\n4\n9 14 30 9\n"},
       "N (1..3) / N times [M (1..20) / M numbers (1..30)]"},
      {"CasesUntilZero",
       {"5\n11 25 11 13 9\n2\n14 30\n4\n9 9 17 12\n0\n"},
       "3 times [M (1..20) / M numbers (1..30)] / A (0)"},
  };
}

Shape shape_named(std::string_view name) {
  for (const ShapeCase& each : shape_cases()) {
    if (each.name == name) return infer_shape(each.samples).value();
  }
  throw std::out_of_range("no such case");
}

/// At every size.
std::vector<std::string> inputs_of(const Shape& shape) {
  std::vector<std::string> inputs;
  for (int seed = 0; seed < 300; ++seed) {
    Rng rng(seed);
    inputs.push_back(random_input(shape, 1 + seed % kLargestShapeSize, rng));
  }
  return inputs;
}

class ShapeOfSamples : public testing::TestWithParam<ShapeCase> {};

TEST_P(ShapeOfSamples, IsInferredAndKeptByItsInputs) {
  const std::optional<Shape> inferred = infer_shape(GetParam().samples);
  ASSERT_TRUE(inferred.has_value());
  const Shape shape = inferred.value_or(Shape());
  EXPECT_EQ(description_of(shape).in(Language::english), GetParam().description);
  for (const std::string& sample : GetParam().samples) EXPECT_TRUE(fits(shape, sample));
  const std::vector<std::string> inputs = inputs_of(shape);
  for (const std::string& input : inputs) ASSERT_TRUE(fits(shape, input)) << input;
  EXPECT_GT(std::set(inputs.begin(), inputs.end()).size(), 50U);
}

TEST_P(ShapeOfSamples, DoesNotDependOnSpacesOrLineEnds) {
  std::vector<std::string> untidy;
  for (const std::string& sample : GetParam().samples)
    untidy.push_back(replaced(replaced(sample, " ", " \t"), "\n", " \r\n") + "\r\n");
  EXPECT_EQ(description_of(infer_shape(untidy).value_or(Shape())).in(Language::english),
            GetParam().description);
}

INSTANTIATE_TEST_SUITE_P(Kinds, ShapeOfSamples, testing::ValuesIn(shape_cases()),
                         [](const auto& each) { return each.param.name; });

TEST(Shape, EverySampleCounts) {
  EXPECT_TRUE(fits(infer_shape({"2 2\n15 17\n", "2 3\n11 15 11\n"}).value(), "2 1\n15\n"));
  EXPECT_TRUE(fits(infer_shape({"2 2\n15 17\n", "3 2\n11 15 11\n"}).value(), "2 1\n15 15\n"));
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
    EXPECT_FALSE(fits(shape_named(name), input)) << name << ": " << input;
}

// These two read the inputs as a solution would, and so do not rest on `fits`.
TEST(Shape, ItsTreesAreTrees) {
  for (const std::string& input : inputs_of(shape_named("Tree"))) {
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
  for (const std::string& input : inputs_of(shape_named("List"))) {
    std::istringstream words(input);
    std::size_t count = 0;
    words >> count;
    const std::multiset<int> numbers{std::istream_iterator<int>(words), {}};
    ASSERT_EQ(numbers.size(), count);
    if (count == 1) seen.insert("one");
    if (count == kLargestShapeSize) seen.insert("largest");
    if (count > 4 && *numbers.rbegin() <= 0) seen.insert("none positive");
    if (count > 4 && *numbers.begin() > 0) seen.insert("all positive");
  }
  EXPECT_EQ(seen, (std::set<std::string>{"one", "largest", "none positive", "all positive"}));
}

TEST(ShapeScript, KnowsWhetherItWasEdited) {
  for (const std::string& script : {script_of(shape_named("Tree"), Language::greek),
                                    starting_script("1 2\n", Language::english)}) {
    EXPECT_TRUE(is_unedited_script(script));
    EXPECT_TRUE(is_unedited_script(replaced(script, "\n", "\r\n")));
    EXPECT_FALSE(is_unedited_script(script + "print(1)\n"));
    EXPECT_FALSE(is_unedited_script(script.substr(script.find('\n') + 1)));
  }
}

}  // namespace
}  // namespace plegma
