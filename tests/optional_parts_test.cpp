// The tools work on a problem that has state of its own, and no generator, steps, pictures or
// Greek.
#include <gmock/gmock.h>

#include "export/bundle.hpp"
#include "fake_runner.hpp"
#include "report/text_report.hpp"
#include "statement/hints.hpp"
#include "statement/markup.hpp"
#include "statement/statement.hpp"
#include "stress/failure_search.hpp"
#include "sum_problem.hpp"

namespace plegma {
namespace {

using testing::HasSubstr;
using testing::ThrowsMessage;

TEST(BareProblem, ItsStatementIsInEnglishWithItsOwnSample) {
  for (const std::string input : {"20 22\n", "7 8\n"}) {
    const std::string text =
        as_plain_text(statement_of(BareSum({input}), "", Language::greek, Medium::page),
                      {Language::greek, 80, false});
    EXPECT_THAT(text, HasSubstr("Add the numbers."));
    EXPECT_THAT(text, HasSubstr("Output:\n\n    " + sum_of(input)));
  }
}

TEST(BareProblem, ItHasNoHintToName) {
  EXPECT_TRUE(hints_of(BareSum(), Language::greek).empty());
  EXPECT_FALSE(first_hint_for(BareSum(), 1));
}

TEST(BareProblem, AFailureIsReportedUnshrunkAndWithNoPicture) {
  const BareSum problem;
  const FakeProgram program([](std::string_view) { return printing("5\n"); });
  Counterexample example{"1 2\n", program.on(problem).test("1 2\n")};
  shrink(program.on(problem), example, {kAmpleSeconds}, [](std::size_t) {});
  EXPECT_EQ(report_failure(program.on(problem), example.input, InputKind::counterexample,
                           example.result, {Language::english, 80, false}),
            "\nInput:\n    1 2\n\nThe program's output:\n  > 5\n    ^\n\nA right answer:\n  > 3\n  "
            "  ^\n\nWA: not the sum\n");
}

TEST(BareProblem, ASearchEndsWithItsTests) {
  const BareSum problem({"1\n", "2\n"});
  const FakeProgram program([](std::string_view input) { return printing(sum_of(input)); });
  EXPECT_EQ(search_for_failure(program.on(problem), {1, kAmpleSeconds, 2}, [](std::uint64_t) {})
                .tests_passed,
            2U);
}

TEST(BareProblem, AMissingPartIsNamed) {
  const BareSum problem;
  EXPECT_THAT([&] { generator_of(problem); }, ThrowsMessage<Error>(HasSubstr("no generator")));
  EXPECT_THAT([&] { bundle_solution(problem, ""); },
              ThrowsMessage<Error>(HasSubstr("no file submission.cpp")));
}

}  // namespace
}  // namespace plegma
