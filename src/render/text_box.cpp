#include "render/text_box.hpp"

#include <algorithm>

#include "render/excerpt.hpp"
#include "util/lookup.hpp"
#include "util/strings.hpp"
#include "util/unicode.hpp"

namespace plegma {

std::string line_for_page(std::string_view line) {
  constexpr std::size_t kLongest = 2'000;
  return abridged(printable_line(line.substr(0, 4 * kLongest)), kLongest);
}

TextBox text_box(const Column& column) {
  constexpr std::size_t kMostLines = 200;
  std::string_view rest = column.text;
  const std::size_t count = count_in(rest, '\n') + (rest.empty() || rest.ends_with('\n') ? 0 : 1);
  const std::size_t marked = column.place ? position_in(column.text, *column.place).line - 1 : 0;
  const std::size_t first = marked > 15 ? marked - 8 : 0;
  const std::size_t end = std::min(count, first + kMostLines);
  TextBox box{first + 1, {}, {}, {}};
  for (std::size_t number = 0; number < end; ++number) {
    const std::string_view line = rest.substr(0, rest.find('\n'));
    if (number >= first) box.lines.push_back(line_for_page(line));
    rest.remove_prefix(std::min(line.size() + 1, rest.size()));
  }
  if (column.place) box.marked = marked - first;
  if (box.marked == box.lines.size()) box.lines.emplace_back();  // the text ends too soon
  if (first > 0 || end < count) {
    box.extent =
        say({"Lines {0} to {1}, of {2}.", "Γραμμές {0} έως {1}, από {2}."}, first + 1, end, count);
  }
  return box;
}

}  // namespace plegma
