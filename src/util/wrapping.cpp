#include "util/wrapping.hpp"

#include <algorithm>

#include "util/strings.hpp"
#include "util/unicode.hpp"

namespace plegma {

std::string wrapped(std::string_view text, std::size_t width, std::string_view lead) {
  const std::size_t indent = count_characters(lead);
  std::string result(lead);
  std::size_t used = indent;
  for (const std::string_view word : split(text, ' ')) {
    const std::size_t length = count_characters(word);
    if (used > indent && used + 1 + length > width) {
      result.append("\n").append(indent, ' ');
      used = indent;
    } else if (used > indent) {
      result += ' ';
      ++used;
    }
    result += word;
    used += length;
  }
  return result + "\n";
}

std::string indented(std::string_view lines, std::string_view lead) {
  const std::string blank(count_characters(lead), ' ');
  std::string result;
  for (const std::string_view line : split(lines, '\n')) {
    if (!line.empty()) result.append(result.empty() ? lead : blank).append(line);
    result += '\n';
  }
  return result;
}

std::string padded(std::string_view text, std::size_t width) {
  return std::string(text).append(width - std::min(width, count_characters(text)), ' ');
}

}  // namespace plegma
