#include "report/summary.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "render/excerpt.hpp"
#include "render/source_excerpt.hpp"
#include "report/text_report.hpp"
#include "statement/statement.hpp"
#include "util/lookup.hpp"
#include "util/quantities.hpp"
#include "util/strings.hpp"
#include "util/unicode.hpp"
#include "util/wrapping.hpp"

namespace plegma {
namespace {

std::string paragraph(const Text& text, const TerminalStyle& style) {
  std::string lines;
  // An indented line is code.
  for (const std::string_view line : split(text.in(style.language), '\n'))
    lines += line.starts_with("    ") ? std::string(line) + "\n" : wrapped(line, style.width);
  return lines;
}

/// A full stop inside code, or before a small letter, ends nothing.
std::size_t end_of_first_sentence(std::string_view text) {
  bool is_in_code = false;
  for (std::size_t at = 0; at < text.size(); ++at) {
    is_in_code = is_in_code != (text[at] == '`');
    if (text[at] == '\n') return at;
    if (is_in_code || text.substr(at, 2) != ". " || at + 2 == text.size()) continue;
    const char32_t next = character_at(text, at + 2).code;
    if ((next < 'a' || next > 'z') && (next < U'ά' || next > U'ώ')) return at + 1;
  }
  return text.size();
}

/// "mine.cpp:4:3: ", which editors make a link of. Its column counts characters, as theirs do.
std::string place_of(const Finding& finding, const Program& program) {
  const ProgramFile& file = program.file();
  const std::string_view line = line_of(program.text(), finding.line.value_or(1));
  const std::size_t start = finding.column > 0
                                ? finding.column - 1
                                : std::min(line.find_first_not_of(" \t"), line.size());
  return fmt::format(
      "{}:{}:{}: ",
      printable(file.given_path.empty() ? file.path.filename().text() : file.given_path),
      finding.line.value_or(1), count_characters(line.substr(0, start)) + 1);
}

std::string finding_block(const Finding& finding, const Program& program, int neighbours,
                          const TerminalStyle& style) {
  if (!finding.line) {
    // A sentence about the whole program stays on one line, for a script or an eye to find.
    if (finding.code == code::kAdapted) return finding.message.in(style.language) + "\n";
    return paragraph(finding.message, style);
  }
  const Text message = finding.test ? say({"{0} Seen on {1}.", "{0} Φάνηκε στο {1}."},
                                          finding.message, printable(*finding.test))
                                    : finding.message;
  // An editor lists only the first line, so that has a whole sentence, however long.
  const std::string& text = message.in(style.language);
  const std::size_t end = end_of_first_sentence(text);
  return place_of(finding, program) + text.substr(0, end) + "\n" +
         paragraph(to_text(text.substr(std::min(end + 1, text.size()))), style) +
         source_excerpt(program.text(), *finding.line, finding.column, neighbours, style);
}

}  // namespace

std::size_t height_of(std::string_view text) {
  return count_in(text, '\n');
}

std::string report_first_failures(const Grade& grade, const TerminalStyle& style) {
  constexpr std::size_t kMostListed = 3;
  std::string report;
  std::size_t failed = 0;
  for (const GradedTest& test : grade.tests) {
    if (test.result.failed() && ++failed <= kMostListed) report += report_test(test, style);
  }
  return report;
}

Text tally_of(const Grade& grade) {
  std::size_t passed = 0;
  std::size_t failed = 0;
  for (const GradedTest& test : grade.tests) {
    passed += test.result.verdict == Verdict::accepted ? 1 : 0;
    failed += test.result.failed() ? 1 : 0;
  }
  const std::size_t skipped = grade.tests.size() - passed - failed;
  return failed + skipped == 0
             ? say(by_count(passed, {"The {0} test passed.", "Πέρασε το {0} αρχείο ελέγχου."},
                            {"All {0} tests passed.", "Πέρασαν και τα {0} αρχεία ελέγχου."}),
                   passed)
             : say({"Tests passed: {0}. Failed: {1}. Skipped: {2}.",
                    "Αρχεία ελέγχου που πέρασαν: {0}. Απέτυχαν: {1}. Παραλείφθηκαν: {2}."},
                   passed, failed, skipped);
}

std::vector<Text> score_lines(const Problem& problem, const Grade& grade) {
  const Description& about = problem.description();
  std::vector<Text> lines;
  for (std::size_t index = 0; index < about.shown_subtasks(); ++index) {
    const Subtask& subtask = about.subtasks[index];
    lines.push_back(say({"Subtask {0} ({1}): {2}/{3}", "Υποπρόβλημα {0} ({1}): {2}/{3}"}, index + 1,
                        condition_as_text(subtask), points_text(grade.subtask_scores[index]),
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
  const bool has_texts = is_wrong || result.dialogue;
  if (!has_texts && (height_of(input) > rows || input.size() > rows * style.width / 2))
    return reason + last;

  const Comparison comparison = compare(tester, input, result);
  std::vector<Column> texts = texts_of(input, result.output, comparison);
  texts.resize(has_texts ? texts.size() : 1);
  return reason + side_by_side(texts, rows, style) + last;
}

}  // namespace plegma
