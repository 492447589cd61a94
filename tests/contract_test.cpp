// What every registered problem must do.
#include <fmt/format.h>

#include <set>

#include "every_problem.hpp"
#include "model/assets.hpp"
#include "model/lookup.hpp"
#include "model/memory_streams.hpp"
#include "tools/layout.hpp"

namespace plegma {
namespace {

using Contract = EveryProblem;
PLEGMA_FOR_EVERY_PROBLEM(Contract);

std::optional<Text> judged(const Checker& checker, std::string_view output) {
  MemorySource source(output);
  return checker(source);
}

TEST_P(Contract, SamplesComeOutByteForByte) {
  const std::vector<Asset> inputs = assets_matching(problem.folder() + "samples/", ".in");
  ASSERT_GE(inputs.size(), 2U);
  for (const Asset& input : inputs) {
    EXPECT_EQ(answer_to(problem, input.text, ""),
              asset_text(replaced(std::string(input.path), ".in", ".ans")));
    EXPECT_FALSE(subtasks_of(problem, input.text).empty());
  }
}

TEST_P(Contract, FamiliesAreLegalAndTheirAnswersAccepted) {
  std::vector<std::string> inputs = small_inputs(40);
  for (const Family& family : problem.testing.families) {
    inputs.push_back(
        generate_input(family, static_cast<int>(problem.testing.sizes.max), 1, styles().back()));
  }
  for (const std::string& input : inputs) {
    ASSERT_FALSE(subtasks_of(problem, input).empty()) << input.substr(0, 500);
    if (input.size() > 100'000) continue;
    ASSERT_FALSE(judged(checker_for(problem, input), answer_to(problem, input, ""))) << input;
  }
}

TEST_P(Contract, SuiteIsLegalAndEachSubtaskHasTestsOfItsOwn) {
  std::set<std::string> names;
  std::vector<int> own_tests(problem.subtasks.size());
  for (const TestCase& test : test_suite(problem, problem.default_style())) {
    EXPECT_TRUE(names.insert(test.name).second) << test.name;
    const std::vector<int> subtasks = subtasks_of(problem, test.make_input());
    ASSERT_FALSE(subtasks.empty()) << test.name;
    EXPECT_EQ(subtasks.back(), std::ssize(problem.subtasks));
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
  for (const Family& family : problem.testing.families) {
    std::string inputs;
    for (const int size : {3, 4, 9, 25})
      inputs += generate_input(family, size, 7, styles().front());
    pin(family.name, inputs);
  }
  for (const TestCase& test : test_suite(problem, styles().back()))
    pin(test.name, test.make_input());
  const Asset* const pinned = find_asset(problem.folder() + "hashes.txt");
  EXPECT_TRUE(pinned != nullptr && hashes == pinned->text)
      << "If the change is meant, hashes.txt should be:\n"
      << hashes;
}

TEST_P(Contract, ShrinkingAlwaysEndsAtATinyInput) {
  for (const Family& family : problem.testing.families) {
    std::string input = generate_input(family, 9, 1, "");
    std::set<std::string> visited;
    for (bool moved = true; moved;) {
      ASSERT_TRUE(visited.insert(input).second) << "a cycle through " << input;
      moved = any_in(problem.testing.simpler_inputs(input, ""), [&](const Candidate& make) {
        std::string simpler = make();
        if (simpler == input || subtasks_of(problem, simpler).empty()) return false;
        input = std::move(simpler);
        return true;
      });
    }
    EXPECT_LT(input.size(), 90U) << input;
  }
}

TEST_P(Contract, CheckerIgnoresSpellingButNotJunk) {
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
  const std::string input = test_suite(problem, "").front().make_input();
  const auto kind = [&](const std::string& output, const std::string& jury) {
    MemorySource output_source(output);
    MemorySource jury_source(jury);
    return judge_output(checker_for(problem, input), output_source, &jury_source).kind;
  };
  const std::string right = answer_to(problem, input, "");
  EXPECT_EQ(kind(right, right), Verdict::Kind::accepted);
  EXPECT_EQ(kind("", right), Verdict::Kind::wrong);
  EXPECT_EQ(kind(right, ""), Verdict::Kind::jury_failure);
}

}  // namespace
}  // namespace plegma
