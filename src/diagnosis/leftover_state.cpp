#include "diagnosis/leftover_state.hpp"

#include "util/lookup.hpp"
#include "util/notation.hpp"
#include "util/strings.hpp"

namespace plegma {
namespace {

/// The offset after so many lines.
std::size_t after_lines(std::string_view text, std::size_t count) {
  std::size_t offset = 0;
  for (; count > 0 && offset < text.size(); --count)
    offset = std::min(text.find('\n', offset), text.size() - 1) + 1;
  return offset;
}

std::string_view lines_of(std::string_view text, std::size_t first, std::size_t count) {
  text.remove_prefix(after_lines(text, first));
  return text.substr(0, after_lines(text, count));
}

/// How much of the input had been read when so many lines of output were complete, up to the end of
/// the line that it was in. Most programs answer each case before they read the next.
std::size_t read_by(const TracedFailure& failure, std::size_t output_lines) {
  const std::size_t printed = after_lines(failure.result.output, output_lines);
  const std::vector<Step>& steps = failure.trace.steps;
  const auto step = std::find_if(steps.begin(), steps.end(),
                                 [&](const Step& each) { return each.output_end >= printed; });
  if (step == steps.end() || step->skipped > 0 || step->input_end == 0) return failure.input.size();
  return std::min(failure.input.find('\n', step->input_end - 1), failure.input.size() - 1) + 1;
}

/// The lines of case `index`, from 0, of `count`. Empty if they cannot be told.
std::string_view case_in(const TracedFailure& failure, std::size_t index, std::size_t count,
                         std::size_t answer_lines) {
  const std::size_t start = read_by(failure, index * answer_lines);
  const std::size_t end = read_by(failure, (index + 1) * answer_lines);
  if (start < end) return failure.input.substr(start, end - start);
  const std::size_t lines = split(failure.input, '\n').size() - 1;
  return lines % count == 0 ? lines_of(failure.input, 1 + index * (lines / count), lines / count)
                            : "";
}

}  // namespace

std::optional<Finding> leftover_state(const Tester& tester, const TracedFailure& failure) {
  const Comparison& comparison = failure.comparison;
  if (comparison.in_answer.empty() || failure.trace.agreement != Trace::Agreement::same)
    return std::nullopt;
  const std::string_view answer = comparison.answer;
  const std::size_t lines = split(answer, '\n').size();
  const std::uint64_t count = parse_digits(trimmed(line_of(failure.input, 1))).value_or(0);
  const bool is_counted = count >= 2 && count <= lines && lines % count == 0;
  const std::size_t each = is_counted ? lines / count : 1;
  const std::size_t index = count_in(answer.substr(0, comparison.in_answer.front()), '\n') / each;
  if (index == 0 || index * each >= lines) return std::nullopt;

  // With no count, the cases go on to the end or to a mark, so the rest of the input is taken.
  const std::string_view own = is_counted ? case_in(failure, index, count, each)
                                          : failure.input.substr(read_by(failure, index));
  const std::string alone = (is_counted ? "1\n" : "") + std::string(own);
  const Problem& problem = tester.problem;
  if (words_of(own).empty() || (!problem.lack_of(Part::validator) && !problem.is_legal(alone)))
    return std::nullopt;
  const std::vector<std::string> right = words_of(lines_of(answer, index * each, each));
  // The input may be a list of commands, and no list of cases. Only the jury can rule that out for
  // sure; without it, the count of cases must do.
  const bool has_jury = problem.can_judge(alone);
  if (has_jury ? words_of(lines_of(answer_to(problem, alone, tester.style), 0, each)) != right
               : !is_counted)
    return std::nullopt;
  const TestResult result =
      tester.test(alone, {with_short_time(tester.resources, failure.result.time_ms)});
  if (result.verdict == Verdict::runtime_error ||
      words_of(lines_of(result.output, 0, each)) != right)
    return std::nullopt;
  return Finding{
      code::kLeftoverState,
      say({"Case {0} of this input is answered rightly by itself, and wrongly after the ones "
           "before it. So look for a value that is left over from an earlier case.",
           "Η περίπτωση {0} αυτής της εισόδου απαντιέται σωστά μόνη της, αλλά λάθος μετά τις "
           "προηγούμενες. Ψάξε λοιπόν για τιμή που έχει μείνει από προηγούμενη περίπτωση."},
          index + 1)};
}

}  // namespace plegma
