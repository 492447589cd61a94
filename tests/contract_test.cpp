// What every registered problem must do.
#include <fmt/format.h>

#include <set>

#include "every_problem.hpp"
#include "fake_runner.hpp"
#include "stress/schedule.hpp"
#include "util/hash.hpp"
#include "util/memory_streams.hpp"
#include "util/strings.hpp"

namespace plegma {
namespace {

using Contract = EveryProblem;
PLEGMA_FOR_EVERY_PROBLEM(Contract);

std::optional<Text> judged(const Checker& checker, std::string_view output) {
  MemorySource source(output);
  return checker(source);
}

TEST_P(Contract, SamplesComeOutByteForByte) {
  const std::vector<std::string> paths = paths_matching(problem, "samples/", ".in");
  ASSERT_GE(paths.size(), 2U);
  for (const std::string& path : paths) {
    const std::string input = file_of(problem, path);
    EXPECT_EQ(answer_to(problem, input, ""), file_of(problem, replaced(path, ".in", ".ans")));
    EXPECT_FALSE(subtasks_of(problem, input).empty());
  }
}

TEST_P(Contract, FamiliesAreLegalAndTheirAnswersAccepted) {
  std::vector<std::string> inputs = small_inputs(40);
  for (const Family& family : generator.families) {
    inputs.push_back(
        generate_input(family, static_cast<int>(generator.sizes.max), 1, styles().back()));
  }
  for (const std::string& input : inputs) {
    ASSERT_FALSE(subtasks_of(problem, input).empty()) << input.substr(0, 500);
    if (input.size() > 100'000) continue;
    ASSERT_FALSE(judged(checker_for(problem, input), answer_to(problem, input, ""))) << input;
  }
}

TEST_P(Contract, EverythingThatASearchTriesIsLegal) {
  Schedule schedule(problem, styles().back(), 1);
  for (int count = 0; count < 400; ++count) {
    const ScheduledInput next = schedule.next().value_or(ScheduledInput());
    if (next.kind == ScheduledInput::Kind::large_test) continue;
    ASSERT_FALSE(subtasks_of(problem, next.make()).empty()) << next.origin.family;
  }
}

TEST_P(Contract, SuiteIsLegalAndEachSubtaskHasTestsOfItsOwn) {
  std::set<std::string> names;
  std::vector<int> own_tests(about.subtasks.size());
  for (const TestCase& test : problem.tests(about.default_style())) {
    EXPECT_TRUE(names.insert(test.name).second) << test.name;
    const std::vector<int> subtasks = subtasks_of(problem, test.make_input());
    ASSERT_FALSE(subtasks.empty()) << test.name;
    EXPECT_EQ(subtasks.back(), std::ssize(about.subtasks));
    own_tests[subtasks.front() - 1] += test.is_sample ? 0 : 1;
  }
  for (const int count : own_tests) EXPECT_GE(count, 5);
}

// The same hashes must come out of every compiler, standard library and processor.
TEST_P(Contract, GeneratedInputsMatchTheirPinnedHashes) {
  std::string hashes;
  const auto pin = [&](std::string_view name, const std::string& input) {
    hashes += fmt::format("{:016x} {}\n", stable_hash(input), name);
  };
  for (const Family& family : generator.families) {
    std::string inputs;
    for (const int size : {3, 4, 9, 25})
      inputs += generate_input(family, size, 7, styles().front());
    pin(family.name, inputs);
  }
  for (const TestCase& test : problem.tests(styles().back())) pin(test.name, test.make_input());
  EXPECT_TRUE(hashes == problem.file("hashes.txt"))
      << "If the change is meant, hashes.txt should be:\n"
      << hashes;
}

TEST_P(Contract, ShrinkingEndsAtATinyLegalInputIfEveryInputFails) {
  const FakeProgram program([](std::string_view) { return crashing(); });
  for (const Family& family : generator.families) {
    Counterexample example{generate_input(family, 9, 1, ""), {Verdict::runtime_error}};
    shrink(program.on(problem), example, {kAmpleSeconds}, [](std::size_t) {});
    EXPECT_TRUE(example.fully_shrunk);
    EXPECT_FALSE(subtasks_of(problem, example.input).empty());
    EXPECT_LT(example.input.size(), 90U) << example.input;
  }
}

TEST_P(Contract, CheckerIgnoresFormattingButNotJunk) {
  for (const std::string& input : small_inputs(6)) {
    const Checker checker = checker_for(problem, input);
    const std::string answer = answer_to(problem, input, "");
    for (const std::string& same :
         {"\xEF\xBB\xBF" + replaced(answer, "\n", "\r\n"), replaced(answer, "\n", " "),
          "\n " + replaced(replaced(answer, " ", "\t\u00A0"), "\n", " \n\n")}) {
      EXPECT_FALSE(judged(checker, same)) << same;
    }
    for (const std::string& junk :
         {std::string("x"), std::string("0"), std::string(1, '\0'), answer + "1"}) {
      EXPECT_TRUE(judged(checker, answer + junk)) << answer + junk;
    }
  }
}

TEST_P(Contract, WrongJuryAnswerIsTheJurysFailure) {
  const std::string input = problem.tests("").front().make_input();
  const std::string right = answer_to(problem, input, "");
  MemorySource right_answer(right);
  MemorySource wrong_answer("");
  EXPECT_NO_THROW(require_right_answer(checker_for(problem, input), right_answer));
  EXPECT_THROW(require_right_answer(checker_for(problem, input), wrong_answer), JuryFailure);
}

}  // namespace
}  // namespace plegma
