#include "render/source_excerpt.hpp"

#include <algorithm>

#include "util/strings.hpp"
#include "util/unicode.hpp"

namespace plegma {
namespace {

/// At most `width` characters, from the character `from` on. What is cut off shows as "...".
std::string window(std::string_view text, std::size_t from, std::size_t width) {
  const std::size_t start = first_characters(text, from).size();
  const std::string rest = (start > 0 ? "..." : "") + std::string(text.substr(start));
  return count_characters(rest) <= width ? rest : abridged(rest, width - 3);
}

}  // namespace

std::string source_excerpt(std::string_view source, int line, int column, int neighbours,
                           const TerminalStyle& style) {
  const std::vector<std::string_view> lines = split(source, '\n');
  if (line < 1 || line > std::ssize(lines)) return {};
  const int last = std::min(line + neighbours, static_cast<int>(lines.size()));
  const std::size_t margin = std::to_string(last).size() + 4;
  const std::size_t width = std::max<std::size_t>(style.width, 40) - margin - 3;
  const std::size_t mark =
      count_characters(printable_line(lines[line - 1].substr(0, std::max(column, 1) - 1)));
  const std::size_t from = mark + 8 > width ? mark - width / 2 : 0;

  std::string shown;
  for (int number = std::max(line - neighbours, 1); number <= last; ++number) {
    const std::string digits = std::to_string(number);
    // With no column to cut around, any part of the line may be the one that matters.
    const bool is_marked = number == line;
    std::string text = (is_marked ? "  >" : "   ") + std::string(margin - 3 - digits.size(), ' ') +
                       digits + " | " +
                       window(printable_line(lines[number - 1]), is_marked ? from : 0,
                              is_marked && column < 1 ? 2 * width : width);
    text.erase(text.find_last_not_of(' ') + 1);
    shown += (is_marked && style.has_colour ? "\x1B[1m" + text + "\x1B[0m" : text) + "\n";
    if (!is_marked || column < 1) continue;
    shown += std::string(margin, ' ') + " | " +
             std::string(from > 0 ? mark - from + 3 : mark, ' ') +
             (style.has_colour ? "\x1B[1;31m^\x1B[0m\n" : "^\n");
  }
  return shown;
}

}  // namespace plegma
