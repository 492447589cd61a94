#include "render/text_box.hpp"

#include <algorithm>

#include "render/excerpt.hpp"
#include "util/strings.hpp"
#include "util/unicode.hpp"
#include "util/windows_1253.hpp"

namespace plegma {

std::string line_for_page(std::string_view line) {
  constexpr std::size_t kLongest = 2'000;
  if (line.ends_with('\r')) line.remove_suffix(1);
  return abridged(replaced(as_utf8(line.substr(0, 4 * kLongest)), "\t", "    "), kLongest);
}

TextBox text_box(const Column& column) {
  constexpr std::size_t kMostLines = 200;
  const std::vector<std::string_view> lines = split(column.text, '\n');
  const std::size_t marked = column.place ? position_in(column.text, *column.place).line - 1 : 0;
  const std::size_t first = marked > 15 ? marked - 8 : 0;
  const std::size_t end = std::min(lines.size(), first + kMostLines);
  TextBox box{first + 1, {}, {}, {}};
  for (std::size_t line = first; line < end; ++line)
    box.lines.push_back(line_for_page(lines[line]));
  if (column.place) box.marked = marked - first;
  if (box.marked == box.lines.size()) box.lines.emplace_back();  // the text ends too soon
  if (first > 0 || end < lines.size()) {
    box.extent = say({"Lines {0} to {1}, of {2}.", "Γραμμές {0} έως {1}, από {2}."}, first + 1, end,
                     lines.size());
  }
  return box;
}

}  // namespace plegma
