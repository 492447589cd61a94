#include "judge/text_report.hpp"

#include <fmt/format.h>

#include "problem/in_memory.hpp"
#include "text/strings.hpp"
#include "text/unicode.hpp"
#include "text/wrapping.hpp"

namespace plegma {
namespace {

std::string verdict_label(Verdict verdict, const TerminalStyle& style, std::size_t width = 0) {
  std::string code = padded(code_of(verdict), width);
  if (!style.has_colour || verdict == Verdict::skipped) return code;
  return (verdict == Verdict::accepted ? "\x1B[32m" : "\x1B[1;31m") + code + "\x1B[0m";
}

std::string excerpt(const Phrase& title, std::string_view text, Language language) {
  constexpr std::size_t kMostLines = 24;
  constexpr std::size_t kMostCharacters = 120;
  std::string shown = "\n" + say(title).in(language) + "\n";
  const auto add = [&](const std::string& line) { shown += "    " + line + "\n"; };
  const std::vector<std::string_view> lines = split(text, '\n');
  if (lines.empty()) add(say({"(nothing)", "(τίποτα)"}).in(language));
  for (std::size_t at = 0; at < std::min(lines.size(), kMostLines); ++at)
    add(abridged(lines[at], kMostCharacters));
  if (lines.size() > kMostLines)
    add(say({"... (the rest is left out)", "... (τα υπόλοιπα παραλείπονται)"}).in(language));
  return shown;
}

std::string picture(const Problem& problem, std::string_view input, const TestResult& result,
                    const TerminalStyle& style) {
  if (result.verdict != Verdict::wrong_answer || result.output.size() >= TestResult::kKeptOutput)
    return {};
  const std::optional<trace::Trace> story = trace_of(problem, input, result.output);
  return story && story->mistake ? "\n" + draw_last_frame(*story, style) : "";
}

}  // namespace

std::string report_test(const GradedTest& test, const TerminalStyle& style) {
  const TestResult& result = test.result;
  if (result.verdict == Verdict::skipped)
    return fmt::format("{:<26} {}\n", test.name, verdict_label(result.verdict, style));
  return fmt::format("{:<26} {} {:>5} ms {:>7.1f} MB\n", test.name,
                     verdict_label(result.verdict, style, 7), result.time_ms,
                     static_cast<double>(result.memory_kb) / 1024);
}

std::string report_score(const Problem& problem, const Grade& grade, Language language) {
  const Description& about = problem.description();
  std::string report = "\n";
  for (std::size_t index = 0; index < about.subtasks.size(); ++index) {
    const Subtask& subtask = about.subtasks[index];
    const Text line =
        say({"Subtask {0} ({1}): {2}/{3}", "Υποπρόβλημα {0} ({1}): {2}/{3}"}, index + 1,
            subtask.condition, grade.subtask_scores[index], subtask.points);
    report += line.in(language) + "\n";
  }
  return report +
         say({"Total: {0}/{1}", "Σύνολο: {0}/{1}"}, grade.score(), about.max_score()).in(language) +
         "\n";
}

std::string report_failure(const Tester& tester, std::string_view input, const TestResult& result,
                           const TerminalStyle& style) {
  constexpr std::size_t kLargestShown = 4'000;
  const Language language = style.language;
  std::string report;
  if (input.size() <= kLargestShown) {
    report += excerpt({"Input:", "Είσοδος:"}, input, language);
    report +=
        excerpt({"The program's output:", "Η έξοδος του προγράμματος:"}, result.output, language);
    report += excerpt({"A right answer:", "Μια σωστή απάντηση:"},
                      answer_to(tester.problem, input, tester.style), language);
    report += picture(tester.problem, input, result, style);
  } else {
    const Text remark =
        say({"The input is too large to show: {0} bytes, starting {1}.",
             "Η είσοδος είναι πολύ μεγάλη για να εμφανιστεί: {0} byte, με αρχή {1}."},
            input.size(), quote(input.substr(0, input.find('\n'))));
    report += "\n" + remark.in(language) + "\n";
  }
  if (!result.errors.empty()) {
    report += excerpt({"The program's standard error:", "Η έξοδος σφαλμάτων του προγράμματος:"},
                      result.errors, language);
  }
  return report + "\n" + verdict_label(result.verdict, style) + ": " + result.message.in(language) +
         "\n";
}

}  // namespace plegma
