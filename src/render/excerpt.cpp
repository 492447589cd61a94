#include "render/excerpt.hpp"

#include <algorithm>

#include "util/lookup.hpp"
#include "util/notation.hpp"
#include "util/strings.hpp"

namespace plegma {
namespace {

using Keep = ExcerptOptions::Keep;

/// A long line keeps both of its ends.
std::string plain_line(std::string_view line, std::size_t longest) {
  if (line.size() <= longest) return "    " + printable_line(line) + "\n";
  return "    " + printable_line(line.substr(0, character_start(line, longest / 3))) + " ... " +
         printable_line(line.substr(character_start(line, line.size() - 2 * longest / 3))) + "\n";
}

/// The line around the byte at `at`, with a mark beside it and under the word there.
std::string marked_line(std::string_view line, std::size_t at, bool has_colour) {
  constexpr std::size_t kContext = 36;
  const std::size_t from = character_start(line, at - std::min(at, kContext));
  const std::size_t to = character_start(line, std::min(at + kContext, line.size()));
  std::size_t word_end = std::clamp(line.find_first_of(" \t", at), at, to);
  // "(4, 3)" is marked whole.
  if (line[at] == '(' && line.find(')', at) < to) word_end = line.find(')', at) + 1;
  const std::string before = (from > 0 ? "..." : "") + printable_line(line.substr(from, at - from));
  const std::string mark = std::string(
      std::max<std::size_t>(count_characters(printable_line(line.substr(at, word_end - at))), 1),
      '^');
  return "  > " + before + printable_line(line.substr(at, to - at)) +
         (to < line.size() ? "..." : "") + "\n    " + std::string(count_characters(before), ' ') +
         (has_colour ? "\x1B[1;31m" + mark + "\x1B[0m" : mark) + "\n";
}

std::string gap_line(std::size_t lines, Language language) {
  return "    " +
         say(by_count(lines, {"... ({0} line is left out)", "... (παραλείπεται {0} γραμμή)"},
                      {"... ({0} lines are left out)", "... (παραλείπονται {0} γραμμές)"}),
             with_thousands(lines))
             .in(language) +
         "\n";
}

/// Says of each line, from 0, whether it is kept.
class Selection {
 public:
  Selection(std::string_view text, std::size_t count, const ExcerptOptions& options) {
    const std::size_t most = options.most_lines;
    if (count <= most) {
      spans_ = {{0, count}};
    } else if (options.places.empty()) {
      const std::size_t from_start = options.keep == Keep::both_ends ? most / 2 : most;
      const std::size_t head = options.keep == Keep::end ? 0 : from_start;
      spans_ = {{0, head}, {count - (most - head), count}};
    }
    constexpr std::size_t kContext = 4;
    for (const std::size_t place : options.places) {
      const std::size_t line = position_in(text, place).line - 1;
      spans_.emplace_back(line - std::min(line, kContext), line + kContext + 1);
    }
  }

  bool keeps(std::size_t line) const {
    return any_in(spans_,
                  [&](const auto& span) { return line >= span.first && line < span.second; });
  }

 private:
  std::vector<std::pair<std::size_t, std::size_t>> spans_;
};

}  // namespace

TextPosition position_in(std::string_view text, std::size_t offset) {
  const std::string_view before = text.substr(0, offset);
  return {static_cast<std::size_t>(count_in(before, '\n')) + 1,
          count_characters(before.substr(before.rfind('\n') + 1)) + 1};
}

std::string excerpt(std::string_view text, const ExcerptOptions& options,
                    const TerminalStyle& style) {
  const std::size_t mark = options.places.empty() ? SIZE_MAX : options.places.front();
  if (text.empty())
    return (mark == 0 ? "  > " : "    ") + say({"(nothing)", "(τίποτα)"}).in(style.language) + "\n";
  const Selection selection(text, count_in(text, '\n') + (text.ends_with('\n') ? 0 : 1), options);
  std::string lines;
  std::size_t left_out = 0;
  for (std::size_t number = 0, start = 0, end = 0; start < text.size(); ++number, start = end + 1) {
    end = std::min(text.find('\n', start), text.size());
    if (!selection.keeps(number)) {
      ++left_out;
      continue;
    }
    if (left_out > 0) lines += gap_line(std::exchange(left_out, 0), style.language);
    std::string_view line = text.substr(start, end - start);
    if (line.ends_with('\r')) line.remove_suffix(1);
    const bool is_marked = mark >= start && mark < start + line.size();
    lines += is_marked ? marked_line(line, mark - start, style.has_colour)
                       : plain_line(line, options.longest_line);
  }
  if (left_out > 0) lines += gap_line(left_out, style.language);
  if (mark == text.size())
    lines += "  > " + say({"(it ends here)", "(τελειώνει εδώ)"}).in(style.language) + "\n";
  return lines;
}

}  // namespace plegma
