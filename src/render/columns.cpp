#include "render/columns.hpp"

#include <algorithm>
#include <cassert>

#include "render/excerpt.hpp"
#include "util/strings.hpp"
#include "util/unicode.hpp"
#include "util/wrapping.hpp"

namespace plegma {
namespace {

std::vector<std::string> cells_of(const Column& column, std::size_t rows, std::size_t width,
                                  Language language) {
  std::vector<std::string_view> lines = split(column.text, '\n');
  const std::string nothing = say({"(nothing)", "(τίποτα)"}).in(language);
  const std::string end = say({"(it ends here)", "(τελειώνει εδώ)"}).in(language);
  const std::size_t marked =
      column.place ? position_in(column.text, *column.place).line - 1 : SIZE_MAX;
  if (lines.empty() || marked == lines.size()) lines.emplace_back(lines.empty() ? nothing : end);

  std::size_t first = 0;
  if (column.place && marked + 2 > rows && lines.size() > rows)
    first = std::min(marked - rows / 2, lines.size() - rows);
  const std::size_t last = std::min(lines.size(), first + rows) - 1;
  std::vector<std::string> cells{column.title.in(language)};
  for (std::size_t line = first; line <= last; ++line) {
    const bool is_cut = (line == first && first > 0) || (line == last && last + 1 < lines.size());
    std::string shown = abridged(replaced(std::string(trimmed(lines[line])), "\t", " "), width);
    if (count_characters(shown) > width - 2) shown = abridged(shown, width - 5);
    cells.push_back((line == marked ? "> " : "  ") + (is_cut && line != marked ? "..." : shown));
  }
  return cells;
}

}  // namespace

std::string side_by_side(const std::vector<Column>& columns, std::size_t rows,
                         const TerminalStyle& style) {
  assert(rows >= 3);
  constexpr std::size_t kGap = 3;
  constexpr std::size_t kNarrowest = 12;
  std::vector<std::string> lines(rows + 1);
  std::size_t used = 0;
  for (std::size_t index = 0; index < columns.size(); ++index) {
    const std::size_t share =
        (style.width - std::min(style.width, used)) / (columns.size() - index);
    const std::vector<std::string> cells =
        cells_of(columns[index], rows, std::max(share, kNarrowest + kGap) - kGap, style.language);
    std::size_t widest = 0;
    for (std::size_t row = 0; row < cells.size(); ++row) {
      lines[row] = padded(lines[row], used) + cells[row];
      widest = std::max(widest, count_characters(cells[row]));
    }
    used += widest + kGap;
  }
  std::string table;
  for (const std::string& line : lines) table += line.empty() ? "" : line + "\n";
  return table;
}

}  // namespace plegma
