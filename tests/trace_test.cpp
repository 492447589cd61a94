// What holds for every problem's explanations and statements.
#include <gmock/gmock.h>

#include "every_problem.hpp"
#include "explained.hpp"
#include "io/memory_streams.hpp"
#include "render/page.hpp"
#include "render/statement.hpp"
#include "render/terminal.hpp"
#include "text/strings.hpp"
#include "text/unicode.hpp"

namespace plegma {
namespace {

using testing::HasSubstr;

using Views = EveryProblem;
PLEGMA_FOR_EVERY_PROBLEM(Views);

TEST_P(Views, TraceAgreesWithTheChecker) {
  for (const std::string& input : small_inputs(5)) {
    const std::string right = answer_to(problem, input, "");
    for (const std::string& output :
         {right, right.substr(0, right.size() / 2), right + right, std::string("?")}) {
      MemorySource source(output);
      const std::optional<Text> reason = checker_for(problem, input)(source);
      const trace::Trace story = explained(problem, input, output);
      ASSERT_EQ(story.mistake.value_or(Text()).in(Language::greek),
                reason.value_or(Text()).in(Language::greek));
      ASSERT_FALSE(draw_last_frame(story, {Language::english, 80, false}).empty());
    }
  }
}

TEST_P(Views, TerminalFitsItsWidthAndColourAddsOnlyColour) {
  for (const std::string& input : small_inputs(5)) {
    const trace::Trace story = explained(problem, input);
    const std::string plain = draw_trace(story, {Language::greek, 60, false});
    for (const std::string_view line : split(plain, '\n'))
      ASSERT_LE(count_characters(line), 60U) << line;
    std::string coloured = draw_trace(story, {Language::greek, 60, true});
    for (std::size_t at = 0; (at = coloured.find('\x1B')) != std::string::npos;)
      coloured.erase(at, coloured.find('m', at) + 1 - at);
    ASSERT_EQ(replaced(coloured, " ", ""), replaced(plain, " ", ""));
  }
}

TEST_P(Views, LargestInputsGiveAPageOfAtMostTenMegabytes) {
  for (const Family& family : std::span(generator.families).first(4)) {
    const trace::Trace story =
        explained(problem, generate_input(family, static_cast<int>(generator.sizes.max), 1, ""));
    EXPECT_LT(replay_page(story, about.title, Language::greek).size(), 10'000'000U);
    EXPECT_LT(split(draw_trace(story, {Language::english, 80, false}), '\n').size(), 250U);
  }
}

TEST_P(Views, StatementHasTheLimitsSubtasksAndSamples) {
  for (const Language language : {Language::english, Language::greek}) {
    for (const std::string_view style : styles()) {
      const std::string text = statement_of(problem, style, language, Markup::dmoj);
      for (const Text& limit : about.limits) EXPECT_THAT(text, HasSubstr(limit.in(language)));
      for (const Subtask& subtask : about.subtasks)
        EXPECT_THAT(text, HasSubstr(subtask.condition.in(language)));
      EXPECT_THAT(text, HasSubstr(about.origin.in(language)));
      const std::string input = problem.tests(style).front().make_input();
      for (const std::string& sample : {input, answer_to(problem, input, style)}) {
        EXPECT_THAT(replaced(text, "\n    ", "\n"), HasSubstr(sample));
      }
      EXPECT_EQ(text.find_first_of("$["), std::string::npos);
    }
  }
}

TEST_P(Views, GreekStatementTranslatesEveryParagraph) {
  for (const std::string_view style : styles()) {
    const std::string english = statement_of(problem, style, Language::english, Markup::dmoj);
    const std::string greek = statement_of(problem, style, Language::greek, Markup::dmoj);
    const auto english_lines = split(english, '\n');
    const auto greek_lines = split(greek, '\n');
    ASSERT_EQ(english_lines.size(), greek_lines.size());
    for (std::size_t index = 0; index < greek_lines.size(); ++index) {
      const std::string_view line = english_lines[index];
      const bool has_words =
          !line.starts_with("    ") && line.find_first_of("aeiou") != std::string_view::npos;
      EXPECT_TRUE(has_words ? is_translation(line, greek_lines[index]) : true) << line;
    }
  }
}

}  // namespace
}  // namespace plegma
