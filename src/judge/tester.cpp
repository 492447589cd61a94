#include "judge/tester.hpp"

#include <cmath>

#include "judge/ending.hpp"
#include "model/in_memory.hpp"
#include "platform/helper_thread.hpp"
#include "util/strings.hpp"
#include "util/unicode.hpp"

namespace plegma {
namespace {

/// The last few thousand bytes. Java names a crash first and lists the calls after it, so a long
/// list of those is cut in the middle.
std::string end_of_errors(std::string_view errors) {
  constexpr std::size_t kKeptBytes = 4'000;
  constexpr std::size_t kCallsAtEachEnd = 3;
  const std::vector<std::string_view> lines = split(errors, '\n');
  const auto is_call = [&](std::size_t at) {
    return at < lines.size() && lines[at].starts_with("\tat ");
  };
  std::string kept;
  std::size_t calls = 0;  // in a row
  for (std::size_t at = 0; at < lines.size(); ++at) {
    calls = is_call(at) ? calls + 1 : 0;
    if (calls <= kCallsAtEachEnd || !is_call(at + kCallsAtEachEnd)) {
      kept.append(lines[at]).append("\n");
    } else if (calls == kCallsAtEachEnd + 1) {
      kept += "\t...\n";
    }
  }
  return kept.size() <= kKeptBytes
             ? kept
             : "..." + kept.substr(character_start(kept, kept.size() - kKeptBytes));
}

TestResult judge_output(const Tester& tester, std::string_view input, const RunResult& run,
                        const TestChecker& checker) {
  if (!run.open_output) {
    return {Verdict::wrong_answer,
            say({"the program did not write {0}", "το πρόγραμμα δεν έγραψε το {0}"},
                printable(tester.files.output.value_or("<stdout>")))};
  }
  const Description& about = tester.problem.description();
  if (!about.compares_outputs) {
    return {Verdict::unchecked, say({"outputs are not compared, so this one may be right or wrong",
                                     "οι έξοδοι δεν συγκρίνονται, οπότε αυτή μπορεί να είναι "
                                     "σωστή ή λάθος"})};
  }
  if (!checker && !tester.problem.can_judge(input)) {
    return {Verdict::unchecked,
            say({"this input has no known answer, so the output may be right or wrong",
                 "αυτή η είσοδος δεν έχει γνωστή απάντηση, οπότε η έξοδος μπορεί να είναι σωστή ή "
                 "λάθος"})};
  }
  const TestChecker chosen =
      checker ? checker
              : all_or_nothing(checker_for(tester.problem, input, do_both_if_worthwhile()));
  const std::unique_ptr<Source> output = run.open_output();
  const CheckResult check = chosen(*output);
  const bool has_note = about.assumed.comparison && !output->notes().empty();
  TestResult result = as_result(check);
  if (has_note) result.note = output->notes().front();
  return result;
}

}  // namespace

TestResult Tester::test(std::string_view input, const RunOverrides& overrides) const {
  if (const auto found = known.find(input); found != known.end()) return found->second;
  return result_of(input, run(request_for(input, overrides)));
}

TestResult Tester::test(const TestCase& test, std::string_view input,
                        const RunOverrides& overrides) const {
  const auto earlier = known.find(input);
  // A broken limit is slow to repeat, and no checker has a say in it.
  if (!test.stored || (earlier != known.end() && is_broken_limit(earlier->second.verdict)))
    return this->test(input, overrides);
  TestResult result =
      result_of(input, run(request_for(input, overrides), &test),
                problem.referee() != nullptr ? TestChecker() : test.stored->checker());
  if (earlier == known.end()) return result;
  const bool varies = contradicts(result, earlier->second) || contradicts(earlier->second, result);
  if (varies && !result.failed()) result = earlier->second;
  result.varies = varies;
  return result;
}

RunRequest Tester::request_for(std::string_view input, const RunOverrides& overrides) const {
  const auto [seconds, memory_mb, output_mb] = overrides.limits.value_or(resources);
  // To break the second limit and not the first, a program must sleep for longer than it works.
  RunRequest request{.command = {},
                     .limits = {seconds, 2 * seconds + 1, std::int64_t{memory_mb} << 10,
                                std::int64_t{output_mb} << 20},
                     .standard_input = files.input && files.is_required ? "" : input,
                     .output_file = files.output,
                     .is_cancelled = overrides.is_cancelled};
  if (files.input) request.files = {{*files.input, input}};
  return request;
}

TestRun Tester::run(const RunRequest& request, const TestCase* test) const {
  const Referee* const referee = problem.referee();
  return referee != nullptr ? referee->play(program, request, test) : TestRun{program.run(request)};
}

TestResult Tester::result_of(std::string_view input, const TestRun& run,
                             const TestChecker& checker) const {
  std::optional<TestResult> known_result = judge_ending(run, resources);
  if (run.is_ruling_final || !known_result) known_result = run.ruling;
  TestResult result = known_result ? *known_result : judge_output(*this, input, run, checker);
  if (run.ruling) result.dialogue = run.ruling->dialogue;
  result.time_ms = std::lround(run.report.cpu_seconds * 1000);
  result.memory_kb = run.report.memory_kb;
  result.errors = end_of_errors(run.errors);
  if (run.open_output) {
    const bool is_wrong = result.verdict == Verdict::wrong_answer;
    result.output =
        decoded(read_all(*run.open_output(), is_wrong ? SIZE_MAX : TestResult::kKeptOutput));
  }
  return result;
}

Comparison compare(const Tester& tester, std::string_view input, const TestResult& result) {
  const Problem& problem = tester.problem;
  const bool is_wrong = result.verdict == Verdict::wrong_answer;
  if (problem.referee() == nullptr && problem.can_judge(input)) {
    return compare(problem, input, answer_to(problem, input, tester.style),
                   is_wrong ? std::optional<std::string_view>(result.output) : std::nullopt);
  }
  Comparison comparison{.answer = {}, .in_output = {}, .in_answer = {}, .has_answer = false};
  if (!result.dialogue) return comparison;
  comparison.dialogue = result.dialogue->text;
  if (const std::optional<std::size_t> place = result.dialogue->mistake_in_output)
    comparison.in_output = {std::min(*place, result.output.size())};
  // With no mistake to mark, what matters is how it ends.
  const std::string_view text = result.dialogue->text;
  comparison.in_dialogue = result.dialogue->mistake_in_text;
  if (!comparison.in_dialogue && result.failed() && !text.empty())
    comparison.in_dialogue = text.substr(0, text.size() - 1).rfind('\n') + 1;
  return comparison;
}

}  // namespace plegma
