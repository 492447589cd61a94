#include "languages/reports/stack.hpp"

#include <map>

#include "util/pattern.hpp"
#include "util/strings.hpp"

namespace plegma {

int place_number(std::string_view text) {
  constexpr std::int64_t kLargest = 1 << 30;
  const std::int64_t number = leading_number(text).value_or(0);
  return number > 0 && number < kLargest ? static_cast<int>(number) : 0;
}

int own_line_in(std::string_view text, std::string_view source_name) {
  const std::string mark = std::string(source_name) + ":";
  for (std::size_t at = text.find(mark); at != std::string_view::npos;
       at = text.find(mark, at + 1)) {
    if (at == 0 || contains_any(text.substr(at - 1, 1), {"/", "\\", "(", " ", "'"}))
      return place_number(text.substr(at + mark.size()));
  }
  return 0;
}

std::vector<int> own_lines_in(std::string_view trace, std::string_view source_name) {
  std::vector<int> lines;
  for (const std::string_view frame : split(trace, '\n')) {
    if (const int line = own_line_in(frame, source_name)) lines.push_back(line);
  }
  return lines;
}

int repeated_line(const std::vector<int>& stack) {
  std::map<int, int> counts;
  int repeated = 0;
  int most = 1;
  for (const int line : stack) {
    if (++counts[line] <= most) continue;
    most = counts[line];
    repeated = line;
  }
  return repeated;
}

}  // namespace plegma
