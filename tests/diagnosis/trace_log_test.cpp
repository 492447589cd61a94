#include <gmock/gmock.h>

#include "tracing/folding.hpp"
#include "tracing/log_reader.hpp"
#include "util/strings.hpp"

namespace plegma {
namespace {

/// The log has spaces in place of tabs.
Trace trace_from(const std::string& log, std::string_view input = "",
                 std::string_view output = "") {
  return read_trace_log(replaced(log, " ", "\t"), input, output).trace;
}

std::string shown_changes(const Step& step) {
  std::string text;
  for (const Change& change : step.changes) {
    if (change.is_shown) text += change.name + "=" + text_of(change.value, "?") + ";";
  }
  return text;
}

/// What is shown when `a` goes from one value to another.
std::string change_between(const std::string& before, const std::string& after) {
  return shown_changes(
      trace_from("+ 0 a " + before + "\n@ 1 1 0 0\n= 0 a " + after + "\n").steps.at(0));
}

TEST(TraceLog, ShowsTheSmallestPartThatChanged) {
  EXPECT_EQ(change_between("[ '1 '2 ]", "[ '1 '5 ]"), "a[1]=5;");
  EXPECT_EQ(change_between("[ '1 ]", "[ '1 '5 ]"), "a=[1, 5];");
  EXPECT_EQ(change_between("A-1 . x '0 ] ]", "A-1 . x '3 ] ]"), "a[-1].x=3;");
  EXPECT_EQ(change_between(": ( '4 '0 ] ]", ": ( '2 '7 ] ( '4 '0 ] ]"), "a[2]=7;");
  EXPECT_EQ(change_between(": ( '4 '0 ] ]", ": ]"), "a={};");
  EXPECT_EQ(change_between("A0 ? ? ? ? ? ? ? ? ? ? ~", "A0 '5 '1 '1 '1 '1 '1 '1 '1 '1 '1 ~"),
            "a=[5, 1, ...];");
  EXPECT_EQ(change_between("'1", "[ - - ]"), "");
}

TEST(TraceLog, GivesEachStepItsOwnInputAndOutput) {
  const Trace trace = trace_from("@ 1 1 0 0\n@ 2 1 2 0\n@ 3 1 2 3\n", "7\n8\n", "a\r\nb");
  ASSERT_EQ(trace.steps.size(), 3);
  EXPECT_EQ(trace.steps[0].input, "7\n");
  EXPECT_THAT(trace.steps[1].output, testing::StartsWith("a"));
  EXPECT_EQ(trace.steps[2].output, "b");  // by a step that crashed
  EXPECT_FALSE(trace.is_cut());
}

TEST(TraceLog, TakesAnyBytes) {
  const Trace trace =
      trace_from("@ 1 1 99 99\n+ 1 \x1B[2J '\x1B\n* 9 a 1\n= 1 b [ [ [\n@ -4 x\n@ 2 1 0", "7", "8");
  ASSERT_EQ(trace.steps.size(), 1);
  EXPECT_THAT(shown_changes(trace.steps[0]), testing::StartsWith(R"(\x1B[2J=\x1B;)"));
}

TEST(Folding, KeepsTheWrongStepAndFitsTheRoom) {
  Trace trace;
  for (int round = 0; round < 300; ++round) {
    trace.steps.push_back({Step::Kind::round, 1, 1});
    for (int line = 2; line < 30; ++line) {
      trace.steps.push_back(
          {.kind = Step::Kind::statement, .line = line, .depth = 1, .output = "x"});
    }
  }
  for (const std::size_t wrong : {1U, 100U, 4'000U, 8'699U}) {
    trace.wrong_step = wrong;
    const std::vector<FoldedRow> rows = folded(trace, 20);
    EXPECT_LE(rows.size(), 20);
    EXPECT_THAT(rows, testing::Contains(testing::FieldsAre(FoldedRow::Kind::step, wrong, 1)));
    EXPECT_LE(rows.front().step, 1);
  }
}

}  // namespace
}  // namespace plegma
