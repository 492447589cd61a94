#include "report/summary.hpp"

#include <algorithm>

#include "render/excerpt.hpp"
#include "render/source_excerpt.hpp"
#include "report/text_report.hpp"
#include "util/lookup.hpp"
#include "util/quantities.hpp"
#include "util/strings.hpp"
#include "util/unicode.hpp"
#include "util/wrapping.hpp"

namespace plegma {
namespace {

std::string paragraph(const Text& text, const TerminalStyle& style) {
  std::string lines;
  for (const std::string_view line : split(text.in(style.language), '\n'))
    lines += wrapped(line, style.width);
  return lines;
}

std::string finding_block(const Finding& finding, const Program& program, int neighbours,
                          const TerminalStyle& style) {
  if (!finding.line) {
    // A sentence about the whole program stays on one line, for a script or an eye to find.
    if (finding.code == code::kAdapted) return finding.message.in(style.language) + "\n";
    return paragraph(finding.message, style);
  }
  const std::string name = printable(program.file().path.filename().text());
  const Text place = finding.test
                         ? say({"{0}, line {1}, on {2}:", "{0}, γραμμή {1}, στο {2}:"}, name,
                               *finding.line, printable(*finding.test))
                         : say({"{0}, line {1}:", "{0}, γραμμή {1}:"}, name, *finding.line);
  return place.in(style.language) + "\n" +
         source_excerpt(program.text(), *finding.line, finding.column, neighbours, style) +
         paragraph(finding.message, style);
}

}  // namespace

std::size_t height_of(std::string_view text) {
  return count_in(text, '\n');
}

std::string report_tally(const Grade& grade, const TerminalStyle& style) {
  constexpr std::size_t kMostListed = 3;
  std::string report;
  std::size_t passed = 0;
  std::size_t failed = 0;
  for (const GradedTest& test : grade.tests) {
    passed += test.result.verdict == Verdict::accepted ? 1 : 0;
    if (test.result.failed() && ++failed <= kMostListed) report += report_test(test, style);
  }
  const std::size_t skipped = grade.tests.size() - passed - failed;
  const Text tally =
      failed + skipped == 0
          ? say(by_count(passed, {"The {0} test passed.", "Πέρασε το {0} αρχείο ελέγχου."},
                         {"All {0} tests passed.", "Πέρασαν και τα {0} αρχεία ελέγχου."}),
                passed)
          : say({"Tests passed: {0}. Failed: {1}. Skipped: {2}.",
                 "Αρχεία ελέγχου που πέρασαν: {0}. Απέτυχαν: {1}. Παραλείφθηκαν: {2}."},
                passed, failed, skipped);
  return report + tally.in(style.language) + "\n";
}

std::vector<Text> score_lines(const Problem& problem, const Grade& grade) {
  const Description& about = problem.description();
  std::vector<Text> lines;
  for (std::size_t index = 0; index < about.shown_subtasks(); ++index) {
    const Subtask& subtask = about.subtasks[index];
    lines.push_back(say({"Subtask {0} ({1}): {2}/{3}", "Υποπρόβλημα {0} ({1}): {2}/{3}"}, index + 1,
                        subtask.condition, points_text(grade.subtask_scores[index]),
                        points_text(subtask.points)));
  }
  lines.push_back(say({"Total: {0}/{1}", "Σύνολο: {0}/{1}"}, points_text(grade.score()),
                      points_text(about.max_score())));
  return lines;
}

std::string report_findings(const std::vector<Finding>& findings, const Program& program,
                            const TerminalStyle& style, std::size_t most_lines) {
  std::string report;
  for (std::size_t index = 0; index < findings.size(); ++index) {
    const Finding& finding = findings[index];
    std::string block = finding_block(finding, program, index == 0 ? 1 : 0, style);
    if (!finding.quotation.empty()) {
      block += paragraph(
          say({"The compiler says: {0}", "Ο μεταγλωττιστής λέει: {0}"}, finding.quotation), style);
    }
    if (index > 0 && height_of(report) + height_of(block) + 2 > most_lines) {
      return report +
             say({"More findings, which the JSON and the page list: {0}.",
                  "Άλλα ευρήματα, που φαίνονται στο JSON και στη σελίδα: {0}."},
                 findings.size() - index)
                 .in(style.language) +
             "\n";
    }
    report += (index == 0 || findings[index - 1].code == code::kAdapted ? "" : "\n") + block;
  }
  return report;
}

Text verdict_with_reason(const TestResult& result) {
  return in_symbols("{0}: {1}", code_of(result.verdict), result.message);
}

std::string report_evidence(const Tester& tester, std::string_view input, const TestResult& result,
                            const TerminalStyle& style, std::size_t most_lines, bool has_picture) {
  constexpr std::size_t kFewestRows = 3;
  constexpr std::size_t kMostRows = 10;
  std::string reason = paragraph(verdict_with_reason(result), style);
  std::size_t room = most_lines - std::min(most_lines, height_of(reason));
  if (room <= kFewestRows) return reason;
  const bool is_wrong = result.verdict == Verdict::wrong_answer;
  std::string last;
  if (has_picture && is_wrong)
    last = picture_of_mistake(tester.problem, input, result, style, true);
  if (has_picture && !is_wrong && !result.errors.empty())
    last = excerpt(result.errors, {4, ExcerptOptions::Keep::end, {}, style.width - 12}, style);
  if (height_of(last) + kFewestRows + 1 > room) last.clear();
  room -= height_of(last);
  const std::size_t rows = std::min(room - 1, kMostRows);
  // With no outputs to compare, only a whole input is of use.
  if (!is_wrong && (height_of(input) > rows || input.size() > rows * style.width / 2))
    return reason + last;

  const Comparison comparison = compare(tester, input, result);
  std::vector<Column> texts = texts_of(input, result.output, comparison);
  texts.resize(is_wrong ? texts.size() : 1);
  return reason + side_by_side(texts, rows, style) + last;
}

}  // namespace plegma
