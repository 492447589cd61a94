#include "verification/verification_report.hpp"

#include <fmt/format.h>

#include "render/excerpt.hpp"
#include "report/points_json.hpp"
#include "util/lookup.hpp"
#include "util/quantities.hpp"
#include "util/strings.hpp"
#include "util/wrapping.hpp"

namespace plegma {
namespace {

constexpr std::string_view kMargin = "      ";

Text title_of_check(std::string_view code) {
  struct Title {
    std::string_view code;
    Phrase words;
  };
  static constexpr auto kTitles =
      std::to_array<Title>({{"folder", {"Folder", "Φάκελος"}},
                            {"statement", {"Statement", "Εκφώνηση"}},
                            {"inputs", {"Inputs", "Είσοδοι"}},
                            {"duplicates", {"Duplicates", "Διπλότυπα"}},
                            {"generator", {"Generator", "Γεννήτρια"}},
                            {"checker", {"Checker", "Ελεγκτής"}},
                            {"answers", {"Answers", "Απαντήσεις"}},
                            {"programs", {"Programs", "Προγράμματα"}},
                            {"time", {"Time", "Χρόνος"}},
                            {"strength", {"Weak tests", "Αδύναμοι έλεγχοι"}}});
  return say(find_by(kTitles, &Title::code, code)->words);
}

/// The same in every language, as a verdict's code is.
std::string label_of(ProblemCheck::Status status, bool has_colour) {
  constexpr std::array<std::string_view, 3> kLabels{"OK", "WARN", "FAIL"};
  constexpr std::array<std::string_view, 3> kColours{"32", "33", "1;31"};
  const auto index = static_cast<std::size_t>(status);
  const std::string label = padded(kLabels.at(index), kMargin.size());
  return has_colour ? fmt::format("\x1B[{}m{}\x1B[0m", kColours.at(index), label) : label;
}

/// With many programs, those that are as they must be make room for the rest.
std::string table_of_programs(std::vector<SubmissionResult> rows, std::span<const Subtask> subtasks,
                              Language language) {
  constexpr std::size_t kMostRows = 14;
  const std::size_t all = rows.size();
  for (std::size_t index = all; index-- > 0 && rows.size() > kMostRows;) {
    if (!rows[index].objection) rows.erase(rows.begin() + static_cast<std::ptrdiff_t>(index));
  }
  std::size_t width = 0;
  for (SubmissionResult& row : rows) {
    if (row.name.starts_with("submissions/")) row.name.erase(0, row.name.find('/') + 1);
    width = std::max(width, count_characters(row.name));
  }
  const auto line = [&](std::string_view name, const std::vector<Text>& cells) {
    std::string text = std::string(kMargin) + padded(name, width);
    for (const Text& cell : cells) text += fmt::format(" {:>7}", cell.in(language));
    return text + "\n";
  };
  std::vector<Text> cells;
  for (const Subtask& subtask : subtasks) {
    cells.push_back(subtasks.size() == 1
                        ? say({"Verdict", "Κρίση"})
                        : in_symbols("{0} ({1})", cells.size() + 1, points_text(subtask.points)));
  }
  cells.insert(cells.end(), {say({"Score", "Βαθμός"}), to_text("ms")});
  std::string table = line("", cells);
  for (const SubmissionResult& row : rows) {
    cells.clear();
    for (const Verdict verdict : row.subtask_verdicts)
      cells.push_back(to_text(verdict == Verdict::skipped ? "-" : code_of(verdict)));
    cells.insert(cells.end(), {points_text(row.score), to_text(row.slowest_ms)});
    table += line(row.name, cells);
  }
  if (rows.size() == all) return table;
  return table + std::string(kMargin) +
         say({"and {0} more", "και {0} ακόμη"}, all - rows.size()).in(language) + "\n";
}

/// Only the first input is shown whole if it is long.
std::string report_weak_spot(const WeakSpot& spot, bool is_first, const TerminalStyle& style) {
  constexpr std::size_t kMostLines = 6;
  const Phrase sentence =
      spot.is_guessed
          ? Phrase{"{0}, it passes every test but fails on this guessed input:",
                   "{0}, περνά όλα τα αρχεία ελέγχου αλλά αποτυγχάνει σε αυτή την είσοδο, "
                   "που τη μάντεψε το Plegma:"}
          : Phrase{"{0}, it passes every test but fails on this input:",
                   "{0}, περνά όλα τα αρχεία ελέγχου αλλά αποτυγχάνει σε αυτή την είσοδο:"};
  std::string text = fmt::format("{}:{}:1: {}\n", spot.file, spot.line,
                                 say(sentence, spot.change).in(style.language));
  text += is_first ? indented(printable_lines(spot.input), "    ")
                   : excerpt(spot.input, {kMostLines}, style);
  if (count_in(spot.answer, '\n') > 1 || spot.answer.size() > 60) return text;
  return text + "  " +
         say({"The answer is {0}", "Η απάντηση είναι {0}"}, printable_line(line_of(spot.answer, 1)))
             .in(style.language) +
         "\n";
}

}  // namespace

std::string report_check(const ProblemCheck& check, std::span<const Subtask> subtasks,
                         const TerminalStyle& style) {
  constexpr std::size_t kMostDetails = 5;
  const auto paragraph = [&](const Text& text) {
    std::string lines;
    for (const std::string_view line : split(text.in(style.language), '\n'))
      lines += wrapped(line, style.width, kMargin);
    return lines;
  };
  std::string text = label_of(check.status, style.has_colour) +
                     paragraph(in_symbols("{0}: {1}", title_of_check(check.code), check.summary))
                         .substr(kMargin.size());
  if (!check.submissions.empty())
    text += table_of_programs(check.submissions, subtasks, style.language);
  for (std::size_t index = 0; index < std::min(check.details.size(), kMostDetails); ++index)
    text += paragraph(check.details[index]);
  if (check.details.size() > kMostDetails)
    text += paragraph(say({"and {0} more", "και {0} ακόμη"}, check.details.size() - kMostDetails));
  for (const WeakSpot& spot : check.weak_spots)
    text += report_weak_spot(spot, &spot == check.weak_spots.data(), style);
  return text;
}

std::string json_of_checks(const std::vector<ProblemCheck>& checks, Language language) {
  using Object = nlohmann::ordered_json;
  constexpr std::array kStatuses{"passed", "warning", "failed"};
  Object document{{"ok", has_no_failure(checks)},
                  {"checks", Object::array()},
                  {"programs", Object::array()},
                  {"weak_spots", Object::array()}};
  for (const ProblemCheck& check : checks) {
    Object details = Object::array();
    for (const Text& detail : check.details) details.push_back(detail.in(language));
    document["checks"].push_back({{"code", check.code},
                                  {"status", kStatuses.at(static_cast<std::size_t>(check.status))},
                                  {"message", check.summary.in(language)},
                                  {"details", details}});
    for (const SubmissionResult& row : check.submissions) {
      Object subtasks = Object::array();
      for (const Verdict verdict : row.subtask_verdicts) {
        subtasks.push_back({{"verdict", code_of(verdict)},
                            {"score", points_json(row.subtask_scores[subtasks.size()])}});
      }
      document["programs"].push_back({{"name", row.name},
                                      {"ok", !row.objection},
                                      {"score", points_json(row.score)},
                                      {"time_ms", row.slowest_ms},
                                      {"subtasks", subtasks}});
    }
    for (const WeakSpot& spot : check.weak_spots) {
      document["weak_spots"].push_back({{"file", spot.file},
                                        {"line", spot.line},
                                        {"change", spot.change.in(language)},
                                        {"input", spot.input},
                                        {"answer", spot.answer},
                                        {"guessed", spot.is_guessed}});
    }
  }
  return document.dump(2, ' ', true, Object::error_handler_t::replace) + "\n";
}

}  // namespace plegma
