#include <set>

#include "stress/failure_search.hpp"

#include <gtest/gtest.h>

#include "fake_runner.hpp"
#include "problems/cars/problem.hpp"
#include "problems/skakac/problem.hpp"
#include "sum_problem.hpp"

namespace plegma {
namespace {

SearchResult searched(const FakeProgram& program, const SearchOptions& options,
                      std::vector<std::string> suite = {}) {
  const Sum problem(std::move(suite));
  return search_for_failure(program.on(problem), options, [](std::uint64_t) {});
}

Counterexample found_by(const SearchResult& search) {
  EXPECT_TRUE(search.found);
  return search.found.value_or(Counterexample());
}

RunResult wrong_from_six_numbers(std::string_view input) {
  return printing(numbers_in(input).size() >= 6 ? "?" : sum_of(input));
}

TEST(FailureSearch, FindsTheSmallestSizeThatFailsAndItsOrigin) {
  const SearchResult search = searched(FakeProgram(wrong_from_six_numbers), {1, kAmpleSeconds, 1});
  const Origin& origin = search.origin;
  EXPECT_EQ(origin.size, 6);
  EXPECT_EQ(found_by(search).input,
            generate_input(generator_of(Sum()).families[0], origin.size, origin.seed, ""));
}

TEST(FailureSearch, TheSeedAloneDecidesWhatIsFound) {
  const FakeProgram program(wrong_from_six_numbers);
  const SearchResult alone = searched(program, {5, kAmpleSeconds, 1});
  const SearchResult together = searched(program, {5, kAmpleSeconds, 8});
  EXPECT_EQ(found_by(together).input, found_by(alone).input);
  EXPECT_EQ(together.inputs_tried, alone.inputs_tried);
  EXPECT_NE(found_by(searched(program, {6, kAmpleSeconds, 1})).input, found_by(alone).input);
}

TEST(FailureSearch, TriesTheSampleHoweverShortTheTime) {
  const SearchResult search =
      searched(FakeProgram(wrong_from_six_numbers), {1, -1, 4}, {"7\n", "8\n"});
  EXPECT_FALSE(search.found);
  EXPECT_EQ(search.inputs_tried, 1U);
  EXPECT_EQ(std::pair(search.tests_passed, search.test_count),
            std::pair(std::size_t{1}, std::size_t{2}));
}

TEST(FailureSearch, StartsWithTheSuiteAndRepeatsNoInput) {
  const FakeProgram program(wrong_from_six_numbers);
  const SearchResult search = searched(program, {1, kAmpleSeconds, 1}, {"7\n", "8 8\n", "7\n"});
  const std::vector<std::string>& inputs = program.inputs();
  EXPECT_EQ(inputs.at(0) + inputs.at(1), "7\n8 8\n");
  EXPECT_EQ(std::set(inputs.begin(), inputs.end()).size(), inputs.size());
  EXPECT_EQ(search.largest_size, 4);  // the next size tried is 6
}

TEST(FailureSearch, PrefersALaterWrongAnswerToATimeOut) {
  const FakeProgram program([](std::string_view input) {
    return input == "5 5 5\n" ? breaking(RunReport::Limit::time) : wrong_from_six_numbers(input);
  });
  EXPECT_EQ(found_by(searched(program, {1, kAmpleSeconds, 2}, {"5 5 5\n"})).result.verdict,
            Verdict::wrong_answer);
}

TEST(FailureSearch, ReportsTheFirstTimeOutIfThereIsNothingElse) {
  const FakeProgram program([](std::string_view) { return breaking(RunReport::Limit::time); });
  const BareSum problem({"3\n", "2\n", "1\n"});
  EXPECT_EQ(
      found_by(search_for_failure(program.on(problem), {1, kAmpleSeconds, 3}, [](std::uint64_t) {}))
          .input,
      "3\n");
}

TEST(Schedule, VariesEachDimensionApartFromTheOtherEarlyOn) {
  for (const Problem* problem : {&skakac::problem(), &cars::problem()}) {
    Schedule schedule(*problem, "", 1);
    std::set<std::pair<bool, bool>> kinds;  // whether each of the first line's numbers is large
    for (int count = 0; count < 150; ++count) {
      const ScheduledInput next = schedule.next().value_or(ScheduledInput());
      if (next.kind != ScheduledInput::Kind::lopsided) continue;
      const Numbers first_line = numbers_in(next.make());
      kinds.emplace(first_line.at(0) >= 30, first_line.at(1) >= 30);
    }
    EXPECT_TRUE(kinds.contains({true, false}) && kinds.contains({false, true}));
  }
}

TEST(FailureSearch, PassesOnAnErrorFromAnyThread) {
  const FakeProgram program([](std::string_view) -> RunResult { throw Error(to_text("disk")); });
  EXPECT_THROW(searched(program, {1, kAmpleSeconds, 4}), Error);
}

}  // namespace
}  // namespace plegma
