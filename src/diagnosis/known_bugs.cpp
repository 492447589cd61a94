// The wrong jury solutions' answers are on record in known_bugs.txt, so none has to be compiled.
#include "diagnosis/detectors.hpp"

#include <algorithm>
#include <array>
#include <cctype>
#include <map>

#include "model/in_memory.hpp"
#include "util/hash.hpp"
#include "util/lookup.hpp"
#include "util/pattern.hpp"
#include "util/strings.hpp"

namespace plegma {
namespace {

/// By test, the fingerprint of each wrong output. On the other small tests the solution is right.
using WrongAnswers = std::map<std::string, std::uint64_t, std::less<>>;

/// A line of the record is a solution's name, and then TEST=FINGERPRINT for each wrong output.
WrongAnswers wrong_answers_in(const std::vector<std::string_view>& words) {
  WrongAnswers answers;
  for (const std::string_view word : words) {
    if (const auto parts = match(word, "{}={}"))
      answers.emplace((*parts)[0], leading_number((*parts)[1], 16).value_or(0));
  }
  return answers;
}

/// Of an output's numbers and words alone, so that it is the same in every style.
std::uint64_t fingerprint_of(std::string_view output) {
  std::string words;
  bool is_apart = false;
  for (const char byte : output) {
    const bool is_in_word = std::isalnum(static_cast<unsigned char>(byte)) != 0;
    if (is_in_word && is_apart && !words.empty()) words += ' ';
    if (is_in_word) words += byte;
    is_apart = !is_in_word;
  }
  return stable_hash(words) & 0xFFFFFFFF;
}

bool has_answered(const TestResult& result) {
  return result.verdict == Verdict::accepted || result.verdict == Verdict::wrong_answer;
}

bool agrees(const std::string& test, const TestResult& result, const WrongAnswers& bug) {
  const auto wrong = bug.find(test);
  if (wrong == bug.end()) return result.verdict == Verdict::accepted;
  return result.verdict == Verdict::wrong_answer && fingerprint_of(result.output) == wrong->second;
}

/// The small tests on which the known bug shows, and those on which it does not.
std::array<std::vector<const TestCase*>, 2> tests_to_try(const DiagnosisContext& context,
                                                         const WrongAnswers& bug) {
  std::array<std::vector<const TestCase*>, 2> by_side;
  for (const TestCase& test : context.suite) {
    if (test.is_small && !context.passed.contains(test.name))
      by_side[bug.contains(test.name) ? 0 : 1].push_back(&test);
  }
  return by_side;
}

bool answers_like(const DiagnosisContext& context, FailingProgram& program, Deadline& deadline,
                  const WrongAnswers& bug) {
  // However slow the program is, it runs on this many tests from each side.
  constexpr std::size_t kAtLeast = 4;
  if (const TestCase* const failed = context.failed_test();
      failed != nullptr && context.failure->test && !agrees(failed->name, program.result, bug))
    return false;
  if (any_in(bug, [&](const auto& wrong) { return context.passed.contains(wrong.first); }))
    return false;
  const std::array by_side = tests_to_try(context, bug);
  std::size_t times_shown = 0;
  for (std::size_t round = 0; round < std::max(by_side[0].size(), by_side[1].size()); ++round) {
    if (round >= kAtLeast && deadline.has_passed()) break;
    for (const std::vector<const TestCase*>& tests : by_side) {
      if (round >= tests.size()) continue;
      const TestCase& test = *tests[round];
      const TestResult& result = result_on(trial_on(program, test, deadline));
      // A crash or a time-out is another fault, and gives no answer to compare.
      if (!has_answered(result)) continue;
      if (!agrees(test.name, result, bug)) return false;
      times_shown += bug.contains(test.name) ? 1 : 0;
    }
  }
  return times_shown >= std::clamp<std::size_t>(by_side[0].size(), 1, kAtLeast);
}

/// Tried on the small tests whose answer the misreading changes.
bool misreads(const DiagnosisContext& context, FailingProgram& program, Deadline& deadline,
              const Misreading& misreading) {
  constexpr int kEnough = 3;  // on fewer, it may be chance
  const Problem& problem = context.tester.problem;
  const auto fits = [&](std::string_view input, std::string_view output) {
    return accepts(checker_for(problem, misreading.apply(input)), output);
  };
  if (!fits(program.failure.input, program.result.output)) return false;
  int times_shown = 0;
  for (const TestCase& test : context.suite) {
    if (!test.is_small || (times_shown >= kEnough && deadline.has_passed())) continue;
    const std::string input = test.make_input();
    if (fits(input, answer_to(problem, input, ""))) continue;
    if (!fits(input, result_on(trial_on(program, test, deadline)).output)) return false;
    ++times_shown;
  }
  return times_shown >= kEnough;
}

}  // namespace

std::optional<KnownBug> recognise_known_bug(const DiagnosisContext& context,
                                            FailingProgram& program, Deadline& deadline) {
  const Problem& problem = context.tester.problem;
  const std::string record = problem.file("known_bugs.txt").value_or("");
  for (const std::string_view line : split(record, '\n')) {
    const std::vector<std::string_view> words = split(line, ' ');
    if (words.empty() || !answers_like(context, program, deadline, wrong_answers_in(words)))
      continue;
    const std::string source = file_of(problem, "solutions/" + std::string(words[0]) + ".cpp");
    const auto english = match(source, "// known bug: {}");
    const auto greek = match(source, "// known bug in Greek: {}");
    if (!english || !greek) continue;
    return KnownBug{Text(std::string((*english)[0]), std::string((*greek)[0]))};
  }
  for (const Misreading& misreading : problem.misreadings()) {
    if (misreads(context, program, deadline, misreading)) return KnownBug{misreading.advice};
  }
  return std::nullopt;
}

}  // namespace plegma
