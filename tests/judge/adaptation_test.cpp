#include "judge/adaptation.hpp"

#include <gtest/gtest.h>

#include "fake_runner.hpp"
#include "sum_problem.hpp"
#include "util/lookup.hpp"

namespace plegma {
namespace {

/// What a program does with files. An empty name is standard input or output.
struct Habits {
  std::string reads{};
  std::string writes{};
  std::string log{};
  bool falls_back_to_standard_input = false;
  bool is_right = true;
  bool can_be_traced = true;
};

RunResult run_with(const Habits& habits, const RunRequest& request) {
  const bool has_file = find_by(request.files, &GivenFile::name, habits.reads) != nullptr;
  const bool reads_standard =
      habits.reads.empty() || (!has_file && habits.falls_back_to_standard_input);
  const bool has_input = has_file || reads_standard;
  const std::string answer =
      has_input ? sum_of(request.standard_input) + (habits.is_right ? "" : "?") : "0\n";
  const std::string asked = request.output_file.value_or("");
  RunResult result = printing(asked == habits.writes ? answer : "");
  if (!asked.empty() && asked == habits.log) result = printing("debugging");
  for (const std::string& name : {habits.log, habits.writes}) {
    if (!name.empty()) result.made_files.push_back(name);
  }
  result.report.read_standard_input = reads_standard;
  if (request.notes_missing_files && habits.can_be_traced) {
    result.missing_files = {{MissingFile::Use::read, "libm.so.6"},
                            {MissingFile::Use::look_up, "debug.flag"}};
    if (!habits.reads.empty())
      result.missing_files->push_back({MissingFile::Use::read, habits.reads});
  }
  return result;
}

/// "input output", with "-" for a standard stream.
std::string files_chosen(const Habits& habits, AutoDetection auto_detection = {}) {
  const FakeRunner runner([&](const RunRequest& request) {
    return request.output_joins_errors ? RunResult() : run_with(habits, request);
  });
  const Program program(runner, {"/a.py", "x = open('" + habits.reads + "')"}, {64, 20});
  const BareSum problem({"1 2\n"});
  Tester tester{problem, program, {1, 64, 8}, ""};
  const Adaptation adaptation = adapt(tester, auto_detection);
  EXPECT_EQ(adaptation.findings.size(), tester.files.input || tester.files.output ? 1U : 0U);
  return tester.files.input.value_or("-") + " " + tester.files.output.value_or("-");
}

TEST(Adaptation, GivesARightOrAWrongProgramTheFilesThatItUses) {
  for (const bool is_right : {true, false}) {
    EXPECT_EQ(files_chosen({.reads = "A.IN", .writes = "a.out", .is_right = is_right}),
              "A.IN a.out");
    EXPECT_EQ(files_chosen({.reads = "data", .is_right = is_right}), "data -");
    EXPECT_EQ(files_chosen({.writes = "result", .is_right = is_right}), "- result");
    EXPECT_EQ(files_chosen({.reads = "a", .writes = "z.out", .log = "log", .is_right = is_right}),
              "a z.out");
  }
}

TEST(Adaptation, LeavesALogAndAnOptionalFileAlone) {
  for (const bool is_right : {true, false}) {
    EXPECT_EQ(files_chosen({.is_right = is_right}), "- -");
    EXPECT_EQ(files_chosen({.log = "debug.out", .is_right = is_right}), "- -");
    EXPECT_EQ(files_chosen({.reads = "a", .log = "log", .is_right = is_right}), "a -");
    EXPECT_EQ(
        files_chosen({.reads = "a", .falls_back_to_standard_input = true, .is_right = is_right}),
        "- -");
  }
}

TEST(Adaptation, TriesQuotedNamesWhereNothingCanBeTraced) {
  EXPECT_EQ(files_chosen({.reads = "odd.dat", .writes = "o", .can_be_traced = false}), "odd.dat o");
}

TEST(Adaptation, ChangesNothingThatWasGiven) {
  EXPECT_EQ(files_chosen({.reads = "a", .writes = "b"}, {.files = false}), "- -");
}

TEST(Adaptation, CostsARightProgramNoRun) {
  const FakeProgram program([](std::string_view input) { return printing(sum_of(input)); });
  const BareSum problem({"1 2\n"});
  Tester tester = program.on(problem);
  adapt(tester, {});
  EXPECT_EQ(tester.test("1 2\n").verdict, Verdict::accepted);
  EXPECT_EQ(program.inputs().size(), 1U);
}

}  // namespace
}  // namespace plegma
