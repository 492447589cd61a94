// What holds for every problem's explanations.
#include <gmock/gmock.h>

#include "every_problem.hpp"
#include "explained.hpp"
#include "render/page.hpp"
#include "render/terminal.hpp"
#include "util/memory_streams.hpp"
#include "util/strings.hpp"
#include "util/unicode.hpp"

namespace plegma {
namespace {

using testing::HasSubstr;

using Views = EveryProblem;
PLEGMA_FOR_EVERY_PROBLEM(Views);

TEST_P(Views, ReplayAgreesWithTheChecker) {
  for (const std::string& input : small_inputs(5)) {
    const std::string right = answer_to(problem, input, "");
    for (const std::string& output :
         {right, right.substr(0, right.size() / 2), right + right, std::string("?")}) {
      MemorySource source(output);
      const std::optional<Text> reason = checker_for(problem, input)(source);
      const replay::Replay story = explained(problem, input, output);
      ASSERT_EQ(story.mistake.value_or(Text()).in(Language::greek),
                reason.value_or(Text()).in(Language::greek));
      ASSERT_FALSE(draw_last_frame(story, {Language::english, 80, false}).empty());
    }
  }
}

TEST_P(Views, TerminalFitsItsWidthAndColourAddsOnlyColour) {
  for (const std::string& input : small_inputs(5)) {
    const replay::Replay story = explained(problem, input);
    const std::string plain = draw_replay(story, {Language::greek, 60, false});
    for (const std::string_view line : split(plain, '\n'))
      ASSERT_LE(count_characters(line), 60U) << line;
    std::string coloured = draw_replay(story, {Language::greek, 60, true});
    for (std::size_t at = 0; (at = coloured.find('\x1B')) != std::string::npos;)
      coloured.erase(at, coloured.find('m', at) + 1 - at);
    ASSERT_EQ(replaced(coloured, " ", ""), replaced(plain, " ", ""));
  }
}

TEST_P(Views, LargestInputsGiveAPageOfAtMostTenMegabytes) {
  for (const Family& family : std::span(generator.families).first(4)) {
    const replay::Replay story =
        explained(problem, generate_input(family, static_cast<int>(generator.sizes.max), 1, ""));
    EXPECT_LT(replay_page(story, about.title, Language::greek).size(), 10'000'000U);
    EXPECT_LT(split(draw_replay(story, {Language::english, 80, false}), '\n').size(), 250U);
  }
}

TEST_P(Views, TheLegendShowsOnlyCellsThatThePictureHas) {
  const std::string input = problem.tests("").front().make_input();
  for (const char* output : {"(0, 0)", "(1, 1)", "1\n2 2", "0"}) {
    const replay::Replay story = explained(problem, input, output);
    const std::string text = draw_last_frame(story, {Language::english, 80, false});
    const std::string picture = text.substr(0, text.find("\n\n"));
    int examples = 0;
    for (const replay::Look& look : story.looks) {
      const std::size_t end = text.find("  " + std::string(look.meaning.english) + "\n");
      if (end == std::string::npos) continue;
      const std::size_t start = text.rfind('\n', end) + 1;
      EXPECT_THAT(picture, HasSubstr(std::string(trimmed(text.substr(start, end - start)))));
      ++examples;
    }
    EXPECT_GE(examples, 2);
  }
}

}  // namespace
}  // namespace plegma
