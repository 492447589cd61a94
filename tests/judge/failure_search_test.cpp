#include "judge/failure_search.hpp"

#include <gtest/gtest.h>

#include "fake_runner.hpp"
#include "sum_problem.hpp"

namespace plegma {
namespace {

SearchResult searched(const FakeProgram& program, const SearchOptions& options) {
  const Sum problem;
  return search_for_failure(program.on(problem), options, [](std::uint64_t, int) {});
}

RunResult wrong_from_six_numbers(std::string_view input) {
  return printing(numbers_in(input).size() >= 6 ? "?" : sum_of(input));
}

TEST(FailureSearch, FindsTheSmallestSizeThatFailsAndItsOrigin) {
  const SearchResult search = searched(FakeProgram(wrong_from_six_numbers), {1, kNoHurry, 1});
  const Origin& origin = search.origin;
  EXPECT_EQ(origin.size, 6);
  EXPECT_EQ(search.found.value().input,
            generate_input(generator_of(Sum()).families[0], origin.size, origin.seed, ""));
}

TEST(FailureSearch, TheSeedAloneDecidesWhatIsFound) {
  const FakeProgram program(wrong_from_six_numbers);
  const SearchResult alone = searched(program, {5, kNoHurry, 1});
  const SearchResult together = searched(program, {5, kNoHurry, 8});
  EXPECT_EQ(together.found.value().input, alone.found.value().input);
  EXPECT_EQ(together.inputs_tried, alone.inputs_tried);
  EXPECT_NE(searched(program, {6, kNoHurry, 1}).found.value().input, alone.found.value().input);
}

TEST(FailureSearch, TriesOneInputHoweverShortTheTime) {
  const SearchResult search = searched(FakeProgram(wrong_from_six_numbers), {1, -1, 4});
  EXPECT_FALSE(search.found);
  EXPECT_EQ(search.inputs_tried, 1U);
}

TEST(FailureSearch, PassesOnAnErrorFromAnyThread) {
  const FakeProgram program([](std::string_view) -> RunResult { throw Error(to_text("disk")); });
  EXPECT_THROW(searched(program, {1, kNoHurry, 4}), Error);
}

}  // namespace
}  // namespace plegma
