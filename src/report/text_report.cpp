#include "report/text_report.hpp"

#include <fmt/format.h>

#include "model/in_memory.hpp"
#include "render/crop.hpp"
#include "render/excerpt.hpp"
#include "util/notation.hpp"
#include "util/quantities.hpp"
#include "util/strings.hpp"
#include "util/unicode.hpp"
#include "util/wrapping.hpp"

namespace plegma {
namespace {

std::string verdict_label(Verdict verdict, const TerminalStyle& style, std::size_t width = 0) {
  std::string code = padded(code_of(verdict), width);
  if (!style.has_colour || verdict == Verdict::skipped || verdict == Verdict::unchecked)
    return code;
  return (verdict == Verdict::accepted ? "\x1B[32m" : "\x1B[1;31m") + code + "\x1B[0m";
}

using Keep = ExcerptOptions::Keep;

constexpr std::size_t kLongestErrorLine = 240;

constexpr Phrase kOutputTitle{"The program's output:", "Η έξοδος του προγράμματος:"};
constexpr Phrase kAnswerTitle{"A right answer:", "Μια σωστή απάντηση:"};
constexpr Phrase kErrorsTitle{"The program's standard error:",
                              "Τα μηνύματα σφάλματος του προγράμματος (stderr):"};

std::string titled(const Phrase& title, std::string_view text, const ExcerptOptions& options,
                   const TerminalStyle& style) {
  return say(title).in(style.language) + "\n" + excerpt(text, options, style);
}

std::string test_line(const GradedTest& test, const TerminalStyle& style) {
  const TestResult& result = test.result;
  const std::string start = padded(printable(test.name), 26) + " ";
  if (result.verdict == Verdict::skipped)
    return start + verdict_label(result.verdict, style) + "\n";
  return start +
         fmt::format(
             "{} {:>5} ms {:>7} MB\n", verdict_label(result.verdict, style, 7), result.time_ms,
             with_decimals(static_cast<double>(result.memory_kb) / 1024, 1).in(style.language));
}

std::string reason(const TestResult& result, const TerminalStyle& style) {
  return verdict_label(result.verdict, style) + ": " + result.message.in(style.language) + "\n";
}

/// Only a wrong output is kept whole, so of any other the number of lines is not known.
std::string output_excerpt(const TestResult& result, const ExcerptOptions& options,
                           const TerminalStyle& style) {
  if (result.verdict == Verdict::wrong_answer || result.output.size() < TestResult::kKeptOutput)
    return excerpt(result.output, options, style);
  const std::vector<std::string_view> lines = split(result.output, '\n');
  const std::string_view last = lines[std::min(lines.size(), options.most_lines) - 1];
  return excerpt({result.output.data(), last.data() + last.size()}, options, style) + "    " +
         say({"... (the rest is left out)", "... (τα υπόλοιπα παραλείπονται)"}).in(style.language) +
         "\n";
}

/// Around the turn that was rejected, or else its end.
std::string dialogue_excerpt(const Dialogue& dialogue, std::size_t most_lines,
                             const TerminalStyle& style) {
  ExcerptOptions options{most_lines, Keep::end};
  if (dialogue.mistake_in_text) options.places = {*dialogue.mistake_in_text};
  return say(kDialogueTitle).in(style.language) + ":\n" + excerpt(dialogue.text, options, style);
}

}  // namespace

std::string picture_of_mistake(const Problem& problem, std::string_view input,
                               const TestResult& result, const TerminalStyle& style,
                               bool is_compact) {
  if (result.verdict != Verdict::wrong_answer) return {};
  const std::optional<replay::Replay> story = replay_of(problem, input, result.output);
  if (!story || !story->mistake) return {};
  replay::Replay part = cropped_to_mistake(*story);
  if (!is_compact) return "\n" + draw_last_frame(part, style);
  part.featured_route = replay::kNoStep;
  return "\n" + replaced(draw_last_frame(part, style), "\n\n", "\n");
}

std::string report_test(const GradedTest& test, const TerminalStyle& style) {
  return test_line(test, style) + (test.result.may_be_the_machine
                                       ? "    " + test.result.message.in(style.language) + "\n"
                                       : "");
}

std::string report_failure(const Tester& tester, std::string_view input, InputKind kind,
                           const TestResult& result, const TerminalStyle& style) {
  constexpr std::size_t kMostLines = 24;
  constexpr std::size_t kMostErrorLines = 12;
  const bool is_counterexample = kind == InputKind::counterexample;
  const bool shows_input =
      input.size() <= (is_counterexample ? kLargestCounterexampleShown : 4'000);
  const Language language = style.language;
  std::string report = "\n";
  if (shows_input) {
    const ExcerptOptions whole{SIZE_MAX, Keep::start, {}, SIZE_MAX};
    report +=
        titled({"Input:", "Είσοδος:"}, input,
               is_counterexample ? whole : ExcerptOptions{kMostLines, Keep::both_ends}, style);
  } else {
    const Text remark =
        say({"The input is too large to show: {0} bytes, starting {1}.",
             "Η είσοδος είναι πολύ μεγάλη για να εμφανιστεί: {0} byte, με αρχή {1}."},
            with_thousands(input.size()), quote(input.substr(0, input.find('\n'))));
    report += remark.in(language) + "\n";
  }
  if (result.dialogue) {
    report += "\n" + dialogue_excerpt(*result.dialogue, kMostLines, style);
  } else if (shows_input || (is_counterexample && result.verdict == Verdict::wrong_answer)) {
    const Comparison comparison = compare(tester, input, result);
    report += "\n" + say(kOutputTitle).in(language) + "\n" +
              output_excerpt(result, {kMostLines, Keep::start, comparison.in_output}, style);
    if (comparison.has_answer) {
      report += "\n" + titled(kAnswerTitle, comparison.answer,
                              {kMostLines, Keep::start, comparison.in_answer}, style);
    }
    report += picture_of_mistake(tester.problem, input, result, style, false);
  }
  if (!result.errors.empty()) {
    report += "\n" + titled(kErrorsTitle, result.errors,
                            {kMostErrorLines, Keep::end, {}, kLongestErrorLine}, style);
  }
  return result.failed() ? report + "\n" + reason(result, style) : report;
}

std::string report_run(const Tester& tester, std::string_view input, const GradedTest& test,
                       const TerminalStyle& style) {
  constexpr std::size_t kMostLines = 40;
  const TestResult& result = test.result;
  std::string report = test_line(test, style);
  if (result.dialogue) {
    report +=
        dialogue_excerpt(*result.dialogue, result.failed() ? kMostLines : kMostLines / 4, style);
  } else if (result.verdict == Verdict::wrong_answer) {
    const Comparison comparison = compare(tester, input, result);
    report += output_excerpt(result, {kMostLines, Keep::start, comparison.in_output}, style);
    // An answer that is only one of many has no place to mark, and is of little help at length.
    const std::size_t lines = comparison.in_answer.empty() ? kMostLines / 4 : kMostLines;
    if (comparison.has_answer) {
      report += titled(kAnswerTitle, comparison.answer, {lines, Keep::start, comparison.in_answer},
                       style);
    }
  } else {
    report += output_excerpt(result, {result.failed() ? kMostLines / 4 : kMostLines}, style);
  }
  if (!result.errors.empty()) {
    report +=
        titled(kErrorsTitle, result.errors, {kMostLines, Keep::end, {}, kLongestErrorLine}, style);
  }
  return report + (result.verdict == Verdict::accepted ? "" : reason(result, style));
}

}  // namespace plegma
