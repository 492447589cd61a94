// The table of values that a student would make by hand.
#include <fmt/format.h>

#include <numeric>

#include "report/trace_report.hpp"
#include "tracing/folding.hpp"
#include "util/lookup.hpp"
#include "util/notation.hpp"
#include "util/strings.hpp"
#include "util/unicode.hpp"
#include "util/wrapping.hpp"

namespace plegma {
namespace {

enum TableColumn : std::size_t { kLine, kDepth, kCode, kValues, kRead, kPrinted, kColumns };
using Cells = std::array<std::string, kColumns>;
using Widths = std::array<std::size_t, kColumns>;  // 0 for a column that is left out

constexpr std::size_t kGap = 2;

std::string on_one_line(std::string_view text) {
  return printable(fmt::to_string(fmt::join(words_of(text), " ")));
}

Cells cells_of(const Step& step, std::string_view source, Language language) {
  std::vector<std::string> values;
  for (const Change& change : step.changes) {
    if (change.is_shown) {
      values.push_back(change.name + (change.name == "return" ? " " : " = ") +
                       text_of(change.value, "?"));
    }
  }
  std::string read = on_one_line(step.input);
  if (step.has_failed_read)
    read += (read.empty() ? "" : " ") + say({"(fails)", "(σφάλμα)"}).in(language);
  const std::string printed = on_one_line(step.output);
  return {std::to_string(step.line),
          std::to_string(step.depth),
          on_one_line(line_of(source, step.line)),
          fmt::to_string(fmt::join(values, ", ")),
          read,
          printed.empty() ? printable(replaced(replaced(step.output, "\n", "\\n"), " ", "·"))
                          : printed};
}

/// Each column gets what it needs. While that is too much, the widest gives way; the values count
/// as narrower than they are, as they matter most.
Widths widths_for(const Cells& titles, const std::vector<Cells>& rows, std::size_t room) {
  Widths widths{};
  for (std::size_t column = 0; column < kColumns; ++column) {
    const bool is_constant =
        !any_in(rows, [&](const Cells& row) { return row[column] != rows.front()[column]; });
    if (is_constant && (column == kDepth || rows.front()[column].empty())) continue;
    widths[column] = count_characters(titles[column]);
    for (const Cells& row : rows)
      widths[column] = std::max(widths[column], std::min(count_characters(row[column]), room));
    room -= std::min(room, kGap);
  }
  constexpr Widths kWeights{0, 0, 5, 4, 12, 10};
  while (std::accumulate(widths.begin(), widths.end(), std::size_t{0}) > room) {
    std::size_t widest = kCode;
    for (std::size_t column = kValues; column < kColumns; ++column) {
      if (widths[column] * kWeights[column] > widths[widest] * kWeights[widest]) widest = column;
    }
    if (widths[widest] <= 4) break;
    --widths[widest];
  }
  return widths;
}

std::string fitted(const std::string& text, std::size_t width) {
  return count_characters(text) <= width ? text
                                         : std::string(first_characters(text, width - 3)) + "...";
}

/// The last comma between two changes; or, if there is none, the last inside a value.
std::size_t last_break_in(std::string_view values) {
  const std::size_t comma = values.rfind(", ", values.rfind(" = "));
  return comma != std::string_view::npos ? comma : values.rfind(", ");
}

/// The values may take a second line.
std::string table_row(Cells cells, const Widths& widths, std::string_view margin) {
  std::string rest;
  const std::string_view start = first_characters(cells[kValues], widths[kValues] + 1);
  if (const std::size_t comma = last_break_in(start);
      count_characters(cells[kValues]) > widths[kValues] && comma != std::string_view::npos) {
    rest = fitted(cells[kValues].substr(comma + 2), widths[kValues]);
    cells[kValues].resize(comma + 1);
  }
  std::string line(margin);
  for (std::size_t column = 0; column < kColumns; ++column) {
    if (widths[column] == 0) continue;
    if (column == kValues && !rest.empty())
      rest.insert(0, count_characters(line), ' ').append("\n");
    const std::string cell = fitted(cells[column], widths[column]);
    const std::size_t indent = column <= kDepth ? widths[column] - count_characters(cell) : 0;
    line += padded(std::string(indent, ' ') + cell, widths[column] + kGap);
  }
  return line.substr(0, line.find_last_not_of(' ') + 1) + "\n" + rest;
}

Text what_is_folded(const Trace& trace, const FoldedRow& row) {
  if (row.kind == FoldedRow::Kind::steps) {
    return say({"... steps left out: {0}", "... βήματα που παραλείπονται: {0}"},
               with_thousands(row.count));
  }
  return say(by_count(row.count,
                      {"... {0} more round of the loop on line {1}",
                       "... {0} ακόμη επανάληψη του βρόχου στη γραμμή {1}"},
                      {"... {0} more rounds of the loop on line {1}",
                       "... {0} ακόμη επαναλήψεις του βρόχου στη γραμμή {1}"}),
             row.count, trace.steps[row.step].line);
}

std::string table_of(const Trace& trace, std::string_view source, const TerminalStyle& style,
                     std::size_t most_rows) {
  const std::vector<FoldedRow> rows = folded(trace, most_rows);
  std::vector<Cells> shown;
  for (const FoldedRow& row : rows) {
    if (row.kind == FoldedRow::Kind::step)
      shown.push_back(cells_of(trace.steps[row.step], source, style.language));
  }
  const auto title = [&](const Phrase& phrase) { return say(phrase).in(style.language); };
  const Cells titles{title({"Line", "Γρ."}),       title({"Depth", "Βάθος"}),
                     title({"Code", "Κώδικας"}),   title({"New values", "Νέες τιμές"}),
                     title({"Reads", "Διαβάζει"}), title({"Prints", "Τυπώνει"})};
  const Widths widths = widths_for(titles, shown, style.width);
  std::string table = table_row(titles, widths, "  ");
  auto next = shown.begin();
  for (const FoldedRow& row : rows) {
    if (row.kind != FoldedRow::Kind::step) {
      table += std::string(2 + widths[kLine] + kGap, ' ') +
               what_is_folded(trace, row).in(style.language) + "\n";
    } else if (row.step != trace.wrong_step) {
      table += table_row(*next++, widths, "  ");
    } else {
      const std::string line = table_row(*next++, widths, "> ");
      table +=
          style.has_colour ? "\x1B[1;31m" + line.substr(0, line.size() - 1) + "\x1B[0m\n" : line;
    }
  }
  return table;
}

bool has_unset_value(const Value& value) {
  return value.kind == Value::Kind::unset || any_in(value.items, has_unset_value);
}

}  // namespace

std::string trace_table(const Trace& trace, std::string_view source, const TerminalStyle& style) {
  constexpr std::ptrdiff_t kMostLines = 42;
  if (trace.steps.empty()) return {};
  // A row takes up to two lines.
  for (std::size_t rows = kMostLines;; rows -= 4) {
    std::string table = table_of(trace, source, style, rows);
    if (count_in(table, '\n') <= kMostLines + 1) return table;
  }
}

std::vector<Text> remarks_on(const Trace& trace) {
  std::vector<Text> remarks;
  const auto shows_unset = [](const Change& change) {
    return change.is_shown && has_unset_value(change.value);
  };
  if (any_in(trace.steps, [&](const Step& step) { return any_in(step.changes, shows_unset); })) {
    remarks.push_back(
        say({"A ? is a value that is unset.", "Το ? είναι τιμή που δεν έχει οριστεί."}));
  }
  if (trace.steps.empty()) {
    remarks.push_back(say({"No step was recorded.", "Δεν καταγράφηκε κανένα βήμα."}));
  } else if (trace.lacks_the_end) {
    remarks.push_back(say({"The program goes on after these steps.",
                           "Το πρόγραμμα συνεχίζει και μετά από αυτά τα βήματα."}));
  }
  if (trace.agreement == Trace::Agreement::different) {
    remarks.push_back(
        say({"The traced run does not print or end as the plain one does, so its steps may differ "
             "too. That happens if a program uses an unset value, an index outside an array, the "
             "clock or random numbers.",
             "Η εκτέλεση με καταγραφή δεν τυπώνει ή δεν τελειώνει όπως η κανονική, οπότε ίσως "
             "διαφέρουν και τα βήματά της. Αυτό συμβαίνει όταν το πρόγραμμα χρησιμοποιεί τιμή που "
             "δεν ορίστηκε, θέση εκτός πίνακα, το ρολόι ή τυχαίους αριθμούς."}));
  }
  return remarks;
}

}  // namespace plegma
