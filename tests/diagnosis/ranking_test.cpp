#include "diagnosis/ranking.hpp"

#include <gmock/gmock.h>

namespace plegma {
namespace {

using testing::ElementsAre;
using Cure = SeenFault::Cure;

SeenFault seen(Fault::Kind kind, int line, Cure cure = Cure::not_tried) {
  return {.fault = {.kind = kind, .line = line},
          .is_on_the_failure = true,
          .has_small_input = true,
          .cure = cure};
}

Edit edit_on(int line, bool is_in_print = false) {
  Edit edit{Edit::Kind::replace, 0, 0, 0, 1, "x"};
  edit.line = line;
  edit.is_in_print = is_in_print;
  return edit;
}

Fix fix_on(int line, bool is_in_print = false) {
  return {edit_on(line, is_in_print), 5, 5};
}

Warning warning_on(int line) {
  return {{to_text("odd"), line}};
}

/// A clue as "fault 3", with "?" if it is incidental, and "+edit" if it has a remedy.
std::string label_of(const RankedClue& ranked) {
  const Clue& clue = ranked.clue;
  std::string label = "other";
  if (const auto* const fault = std::get_if<SeenFault>(&clue))
    label = "fault " + std::to_string(fault->fault.line);
  if (const auto* const edit = std::get_if<SuggestedEdit>(&clue))
    label = "edit " + std::to_string(edit->edit().line);
  if (const auto* const warning = std::get_if<Warning>(&clue))
    label = "warning " + std::to_string(warning->explanation.line);
  if (std::holds_alternative<OutputMistake>(clue)) label = "output";
  if (std::holds_alternative<TimeUse>(clue)) label = "time";
  if (std::holds_alternative<ReadingMistake>(clue)) label = "reading";
  return label + (is_incidental(ranked.bearing) ? "?" : "") + (ranked.remedy ? "+edit" : "");
}

std::vector<std::string> order_of(const Clues& clues) {
  std::vector<std::string> labels;
  for (const RankedClue& ranked : rank(clues)) labels.push_back(label_of(ranked));
  return labels;
}

constexpr Verdict kWrong = Verdict::wrong_answer;

TEST(Ranking, AFaultLeadsOnlyIfItExplainsTheFailure) {
  Clues clues{.verdict = kWrong, .warnings = {warning_on(9)}};
  clues.faults = {seen(Fault::Kind::unset, 3, Cure::passes)};
  EXPECT_THAT(order_of(clues), ElementsAre("fault 3", "warning 9"));
  clues.faults[0].cure = Cure::changes_nothing;
  EXPECT_THAT(order_of(clues), ElementsAre("warning 9", "fault 3?"));
  clues.faults[0] = seen(Fault::Kind::index, 3);
  clues.faults[0].is_on_the_failure = false;
  EXPECT_THAT(order_of(clues), ElementsAre("warning 9", "fault 3?"));
  clues.faults[0].is_on_the_failure = true;
  clues.faults[0].wrong_without_it = "2";
  EXPECT_THAT(order_of(clues), ElementsAre("warning 9", "fault 3?"));
}

TEST(Ranking, AFaultInAProgramThatPassesIsNotIncidental) {
  Clues clues{.faults = {seen(Fault::Kind::index, 3)}};
  clues.faults[0].is_on_the_failure = false;
  EXPECT_THAT(order_of(clues), ElementsAre("fault 3"));
}

TEST(Ranking, TheFaultThatCrashedComesBeforeAnOverflowUnlessItFollowsFromIt) {
  Clues clues{.verdict = Verdict::runtime_error,
              .faults = {seen(Fault::Kind::overflow, 7), seen(Fault::Kind::index, 8)}};
  clues.faults[1].fault.index = 1005;
  EXPECT_THAT(order_of(clues), ElementsAre("fault 8", "fault 7"));
  clues.faults[1].fault.index = -2'000'000'000;
  EXPECT_THAT(order_of(clues), ElementsAre("fault 7", "fault 8"));
}

TEST(Ranking, AnswersAreCalledRightOnlyIfNothingElseExplainsTheOutput) {
  const OutputMistake form{.kind = OutputMistake::Kind::form, .line = 6};
  EXPECT_THAT(order_of({.verdict = kWrong, .output = {form}}), ElementsAre("output"));
  EXPECT_THAT(order_of({.verdict = kWrong, .output = {form}, .fix = fix_on(4)}),
              ElementsAre("edit 4"));
  EXPECT_THAT(order_of({.verdict = kWrong,
                        .faults = {seen(Fault::Kind::overflow, 2, Cure::passes)},
                        .output = {form}}),
              ElementsAre("fault 2"));
}

TEST(Ranking, AnEditOfAPrintOnlyRepeatsAMistakeOfForm) {
  const OutputMistake form{.kind = OutputMistake::Kind::form, .line = 6};
  EXPECT_THAT(order_of({.verdict = kWrong, .output = {form}, .fix = fix_on(6, true)}),
              ElementsAre("output+edit"));
  EXPECT_THAT(order_of({.verdict = kWrong, .output = {form}, .fix = fix_on(8, true)}),
              ElementsAre("output"));
}

TEST(Ranking, AFaultBesideAConfirmedMistakeOfFormIsIncidental) {
  EXPECT_THAT(order_of({.verdict = kWrong,
                        .faults = {seen(Fault::Kind::index, 2)},
                        .output = {{.kind = OutputMistake::Kind::label, .line = 6}}}),
              ElementsAre("output", "fault 2?"));
}

TEST(Ranking, AnEditJoinsTheClueOnItsLineUnlessItHasRivals) {
  Clues clues{.verdict = kWrong, .faults = {seen(Fault::Kind::index, 4)}, .fix = fix_on(4)};
  EXPECT_THAT(order_of(clues), ElementsAre("fault 4+edit"));
  clues.fix = Fix{.edit = edit_on(4), .fixed = 1, .failures = 1, .rivals = {edit_on(5)}};
  EXPECT_THAT(order_of(clues), ElementsAre("fault 4", "edit 4"));
}

TEST(Ranking, AWarningOnTheLineOfAnEditLeadsAndTheOthersFollow) {
  EXPECT_THAT(order_of({.verdict = kWrong,
                        .fix = fix_on(5),
                        .warnings = {warning_on(2), warning_on(5), warning_on(7)}}),
              ElementsAre("warning 5+edit", "warning 2"));
}

TEST(Ranking, AnEffectOfAnotherClueIsLeftOutOrComesLater) {
  const TimeUse endless{.kind = TimeUse::Kind::endless, .line = 4};
  constexpr Verdict kSlow = Verdict::time_limit;
  EXPECT_THAT(order_of({.verdict = kWrong,
                        .reading = ReadingMistake{{to_text("no &"), 2}, true},
                        .faults = {seen(Fault::Kind::wild, 2)}}),
              ElementsAre("reading"));
  EXPECT_THAT(
      order_of({.verdict = kSlow, .faults = {seen(Fault::Kind::no_return, 9)}, .time = {endless}}),
      ElementsAre("fault 9"));
  EXPECT_THAT(
      order_of({.verdict = kSlow, .faults = {seen(Fault::Kind::overflow, 5)}, .time = {endless}}),
      ElementsAre("time", "fault 5"));
  EXPECT_THAT(
      order_of({.verdict = kWrong, .faults = {seen(Fault::Kind::unset, 8)}, .fix = fix_on(3)}),
      ElementsAre("edit 3"));
}

}  // namespace
}  // namespace plegma
