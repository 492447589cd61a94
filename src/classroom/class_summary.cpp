#include "classroom/class_summary.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "classroom/mistakes.hpp"
#include "classroom/test_failures.hpp"
#include "formats/names.hpp"
#include "util/strings.hpp"
#include "util/wrapping.hpp"

namespace plegma {
namespace {

bool needs_attention(const Outcome& outcome) {
  return outcome.not_judged || !outcome.checker_crashes.empty();
}

/// Its files, where there was a choice; and then, for each problem, what has kept it from being
/// judged in full. With one problem there is room for any remark.
Text remark_on(const StudentResult& row, const ClassResults& results) {
  std::vector<std::string> files;
  Text remark;
  for (std::size_t problem = 0; problem < row.outcomes.size(); ++problem) {
    const Outcome& outcome = row.outcomes[problem];
    if (!outcome.file.empty() && row.student->files.size() > 1) files.push_back(outcome.file);
    if (row.outcomes.size() > 1 && !outcome.compile_error && !needs_attention(outcome)) continue;
    const Text own =
        row.outcomes.size() > 1 && outcome.compile_error
            ? in_symbols("{0}: {1}", results.problems[problem]->description().id, outcome.remark())
            : outcome.remark();
    const bool is_repeat = remark.in(Language::english).ends_with(own.in(Language::english));
    if (!is_repeat) remark = remark.empty() ? own : in_symbols("{0}; {1}", remark, own);
  }
  return files.empty() ? remark
                       : in_symbols("[{0}] {1}", fmt::to_string(fmt::join(files, ", ")), remark);
}

}  // namespace

std::string class_summary(const ClassResults& results, const TerminalStyle& style) {
  constexpr std::size_t kMostRows = 30;
  constexpr std::size_t kMostMistakes = 3;
  std::string text;
  for (const StudentResult& row : results.rows) {
    const bool is_urgent = any_in(row.outcomes, needs_attention);
    if (results.rows.size() > kMostRows && !is_urgent) continue;
    const std::string line = fmt::format(
        "{} {:>6}  {}", padded(abridged(row.student->name, 23), 26),
        row.score_text().in(style.language), remark_on(row, results).in(style.language));
    text.append(
        abridged(trimmed(line), is_urgent ? 400 : std::max<std::size_t>(style.width, 60) - 3) +
        "\n");
  }
  for (std::size_t problem = 0; problem < results.problems.size(); ++problem) {
    if (const std::optional<Text> doubt = doubt_about_tests(results, problem))
      text.append("\n" + wrapped(doubt->in(style.language), style.width));
  }
  std::size_t shown = 0;
  for (const CommonMistake& mistake : common_mistakes(results)) {
    if (mistake.students.size() < 2 || ++shown > kMostMistakes) break;
    text.append((shown == 1 ? "\n" : "") + wrapped(say({"{0} students: {1}", "{0} μαθητές: {1}"},
                                                       mistake.students.size(), mistake.title)
                                                       .in(style.language),
                                                   style.width));
  }
  return text;
}

std::vector<Text> notes_on_class(const Roster& roster, const ClassResults& results) {
  constexpr std::size_t kMostNamed = 12;
  std::vector<Text> notes;
  if (!roster.strays.empty()) {
    notes.push_back(
        say({"Not taken for a student's work: {0}", "Δεν θεωρήθηκαν δουλειά μαθητή: {0}"},
            list_of_names(roster.strays, 100)));
  }
  std::vector<std::string> unused;
  for (const StudentResult& row : results.rows) {
    if (row.is_unsettled()) continue;  // its row has said why
    for (const std::string& file : row.unused_files)
      unused.push_back(row.student->name + "/" + file);
  }
  if (!unused.empty()) {
    notes.push_back(say({"Other files, which were not judged (the sheet lists them): {0}",
                         "Άλλα αρχεία, που δεν κρίθηκαν (φαίνονται στο φύλλο): {0}"},
                        list_of_names(unused, kMostNamed)));
  }
  for (std::size_t problem = 0; problem < results.problems.size(); ++problem) {
    for (Text& assumption : results.assumptions(problem)) notes.push_back(std::move(assumption));
  }
  notes.insert(notes.end(), results.remarks.begin(), results.remarks.end());
  return notes;
}

}  // namespace plegma
