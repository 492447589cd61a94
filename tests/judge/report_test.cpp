#include <gmock/gmock.h>

#include "fake_runner.hpp"
#include "model/in_memory.hpp"
#include "problems/cars/problem.hpp"
#include "problems/skakac/problem.hpp"
#include "render/excerpt.hpp"
#include "report/text_report.hpp"
#include "util/strings.hpp"

namespace plegma {
namespace {

using testing::HasSubstr;

constexpr TerminalStyle kPlain{Language::english, 80, false};

std::string reported(const Problem& problem, const std::string& input, const std::string& output) {
  const FakeProgram program([&](std::string_view) { return printing(output); });
  const Tester tester = program.on(problem);
  return report_failure(tester, input, InputKind::counterexample, tester.test(input), kPlain);
}

TEST(Report, ShowsAllOfACounterexampleAndTheDifferenceBehindAWrongCount) {
  std::string input = "30 100\n1 1\n";
  for (int square = 1; square < 900; ++square) input += square % 30 == 0 ? "1\n" : "1 ";
  input += "100000007\n";
  const std::string answer = answer_to(skakac::problem(), input, "");
  const std::string report = reported(
      skakac::problem(), input, replaced(replaced(answer, "449\n", "448\n"), "\n20 4\n", "\n"));
  EXPECT_THAT(replaced(report, "\n    ", "\n"), HasSubstr(input));
  EXPECT_THAT(report, HasSubstr("  > 448\n    ^^^\n"));
  EXPECT_THAT(report, HasSubstr("    20 2\n    20 6\n"));
  EXPECT_THAT(report, HasSubstr("    20 2\n    20 4\n"));
  EXPECT_THAT(report, HasSubstr("lines are left out"));
}

TEST(Report, MarksTheFirstBadPushAndNotTheFirstThatDiffers) {
  const std::string lot = "1 4\nN N E N\n";
  EXPECT_THAT(reported(cars::problem(), lot, "(0, 1)\r\n(0, 0)\r\n(0, 2)\r\n(0, 3)\r\n"),
              HasSubstr("    (0, 0)\n  > (0, 2)\n    ^^^^^^\n"));
  EXPECT_THAT(reported(cars::problem(), lot, "(0,1) oops"),
              HasSubstr("  > (0,1) oops\n          ^^^^\n"));
  EXPECT_THAT(reported(cars::problem(), lot, "(0, 1)\n"),
              HasSubstr("    (0, 1)\n  > (it ends here)\n"));
}

TEST(Excerpt, KeepsWhatItIsAskedTo) {
  using Keep = ExcerptOptions::Keep;
  const std::string text = "a\nb\nc\nd\ne";
  EXPECT_EQ(excerpt(text, {2, Keep::start}, kPlain),
            "    a\n    b\n    ... (3 lines are left out)\n");
  EXPECT_EQ(excerpt(text, {2, Keep::end}, kPlain),
            "    ... (3 lines are left out)\n    d\n    e\n");
  EXPECT_EQ(excerpt(text, {4, Keep::both_ends}, kPlain),
            "    a\n    b\n    ... (1 line is left out)\n    d\n    e\n");
}

TEST(Excerpt, FindsItsMarkFarIntoALineAndCutsNoCharacter) {
  const std::string half = replaced(std::string(500, '?'), "?", "ω€");
  const std::string shown =
      excerpt(half + " here " + half, {5, ExcerptOptions::Keep::start, {half.size() + 1}}, kPlain);
  const std::vector<std::string_view> lines = split(shown, '\n');
  EXPECT_EQ(position_in(lines[0], lines[0].find("here")).column, lines.at(1).find("^^^^") + 1);
  EXPECT_LT(shown.size(), 150U);
  EXPECT_EQ((shown + excerpt(half, {5}, kPlain)).find('\\'), std::string::npos);
}

}  // namespace
}  // namespace plegma
