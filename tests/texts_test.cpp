// What holds for every problem's statement, hints and editorial.
#include <gmock/gmock.h>

#include "every_problem.hpp"
#include "statement/editorial.hpp"
#include "statement/hints.hpp"
#include "statement/markup.hpp"
#include "statement/statement.hpp"
#include "util/strings.hpp"
#include "util/unicode.hpp"

namespace plegma {
namespace {

using testing::HasSubstr;

using Texts = EveryProblem;
PLEGMA_FOR_EVERY_PROBLEM(Texts);

std::string on_terminal(const Nodes& blocks) {
  return as_plain_text(blocks, {Language::english, 80, false});
}

std::vector<Nodes> all_texts(const Problem& problem, Language language) {
  std::vector<Nodes> texts{
      statement_of(problem, problem.description().default_style(), language, Medium::terminal),
      editorial_of(problem, language, false)};
  for (const Hint& hint : hints_of(problem, language))
    texts.insert(texts.end(), {hint.question, hint.answer});
  return texts;
}

/// The same blocks, with Greek wherever the English has a sentence, and the same code.
void expect_translation(const Nodes& english, const Nodes& greek) {
  ASSERT_EQ(english.size(), greek.size()) << on_terminal(english);
  for (std::size_t index = 0; index < english.size(); ++index) {
    const std::string original = on_terminal({english[index]});
    const std::string translated = on_terminal({greek[index]});
    ASSERT_EQ(english[index].kind, greek[index].kind) << original;
    if (english[index].kind == Node::Kind::paragraph ||
        english[index].kind == Node::Kind::heading) {
      EXPECT_TRUE(has_greek(translated) || original.find_first_of("aeiou") == std::string::npos)
          << original;
      EXPECT_FALSE(has_greek(original)) << original;
    } else if (english[index].kind == Node::Kind::listing) {
      EXPECT_EQ(contains_any(original, {"//"}), contains_any(translated, {"//"})) << original;
    } else if (english[index].kind != Node::Kind::table) {
      expect_translation(english[index].children, greek[index].children);
    }
  }
}

TEST_P(Texts, StatementHasTheLimitsSubtasksAndSamples) {
  for (const Language language : {Language::english, Language::greek}) {
    for (const std::string_view style : styles()) {
      const std::string text =
          as_dmoj_markdown(statement_of(problem, style, language, Medium::dmoj));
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

TEST_P(Texts, GreekTranslatesEveryBlock) {
  const std::vector<Nodes> english = all_texts(problem, Language::english);
  const std::vector<Nodes> greek = all_texts(problem, Language::greek);
  ASSERT_EQ(english.size(), greek.size());
  for (std::size_t index = 0; index < greek.size(); ++index)
    expect_translation(english[index], greek[index]);
}

TEST_P(Texts, TheyFitATerminalAndLeaveNoMarkupBehind) {
  for (const Language language : {Language::english, Language::greek}) {
    for (const Nodes& blocks : all_texts(problem, language)) {
      const std::string text = on_terminal(blocks);
      for (const std::string_view line : split(text, '\n')) {
        EXPECT_LE(count_characters(line), 80U) << line;
        EXPECT_FALSE(contains_any(replaced(std::string(line), "\\n", ""),
                                  {"$", "\\", "**", "](", "verdict:"}))
            << line;
      }
    }
  }
}

TEST_P(Texts, HintsAskAndThenAnswerAndLeadThroughEverySubtaskInOrder) {
  const std::vector<Hint> hints = hints_of(problem, Language::english);
  const std::vector<Hint> greek = hints_of(problem, Language::greek);
  int subtask = 0;
  for (std::size_t index = 0; index < hints.size(); ++index) {
    EXPECT_THAT(on_terminal({hints[index].question.front()}), testing::EndsWith("?\n"));
    EXPECT_THAT(on_terminal({greek.at(index).question.front()}), testing::EndsWith(";\n"));
    EXPECT_FALSE(hints[index].answer.empty());
    EXPECT_EQ(greek.at(index).subtask, hints[index].subtask);
    if (hints[index].subtask == subtask) continue;
    EXPECT_EQ(hints[index].subtask, ++subtask);
    EXPECT_EQ(first_hint_for(problem, subtask), index + 1);
  }
  EXPECT_EQ(subtask, std::ssize(about.subtasks));
}

}  // namespace
}  // namespace plegma
