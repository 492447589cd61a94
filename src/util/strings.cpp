#include "util/strings.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "util/hash.hpp"
#include "util/lookup.hpp"
#include "util/notation.hpp"
#include "util/unicode.hpp"

namespace plegma {

std::vector<std::string_view> split(std::string_view text, char separator) {
  std::vector<std::string_view> pieces;
  while (!text.empty()) {
    pieces.push_back(text.substr(0, text.find(separator)));
    text.remove_prefix(std::min(pieces.back().size() + 1, text.size()));
  }
  return pieces;
}

std::string_view line_of(std::string_view text, int line) {
  const std::vector<std::string_view> lines = split(text, '\n');
  return line >= 1 && line <= std::ssize(lines) ? lines[line - 1] : std::string_view();
}

std::vector<std::string> words_of(std::string_view text) {
  constexpr std::string_view kWhiteSpace = " \t\r\n";
  std::vector<std::string> words;
  for (std::size_t at = 0; (at = text.find_first_not_of(kWhiteSpace, at)) != std::string_view::npos;
       at += words.back().size())
    words.emplace_back(text.substr(at, text.find_first_of(kWhiteSpace, at) - at));
  return words;
}

std::vector<std::string> shell_split(std::string_view text) {
  std::vector<std::string> words;
  bool is_in_word = false;
  char open_quote = 0;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const char byte = text[at];
    const bool is_gap = open_quote == 0 && (byte == ' ' || (byte >= '\t' && byte <= '\r'));
    if (!std::exchange(is_in_word, !is_gap) && !is_gap) words.emplace_back();
    if (is_gap) continue;
    if (open_quote == 0 ? byte == '"' || byte == '\'' : byte == open_quote) {
      open_quote = open_quote == 0 ? byte : '\0';
    } else {
      const bool escapes = byte == '\\' && open_quote == 0 && at + 1 < text.size();
      words.back() += escapes ? text[++at] : byte;
    }
  }
  return words;
}

std::string printable_line(std::string_view line) {
  if (line.ends_with('\r')) line.remove_suffix(1);
  return printable(replaced(std::string(line), "\t", "    "));
}

std::string printable_lines(std::string_view text) {
  std::string shown;
  for (const std::string_view line : split(text, '\n')) shown += printable_line(line) + "\n";
  return shown;
}

bool is_ascii(std::string_view text) {
  return std::all_of(text.begin(), text.end(), [](unsigned char byte) { return byte < 0x80; });
}

std::string lower_case(std::string text) {
  for (char& letter : text) letter += letter >= 'A' && letter <= 'Z' ? 'a' - 'A' : 0;
  return text;
}

std::string_view trimmed(std::string_view text) {
  text = text.substr(0, text.find_last_not_of(" \t\r") + 1);
  return text.substr(std::min(text.find_first_not_of(" \t\r"), text.size()));
}

bool contains_any(std::string_view text, std::initializer_list<std::string_view> parts) {
  return std::any_of(parts.begin(), parts.end(), [&](std::string_view part) {
    return text.find(part) != std::string_view::npos;
  });
}

bool is_listed(std::string_view word, std::string_view list) {
  return count_in(split(list, ' '), word) > 0;
}

bool has_number_above(std::string_view text, std::uint64_t most) {
  return any_in(words_of(text), [most](const std::string& word) {
    return parse_digits(word.substr(word.starts_with('-') ? 1 : 0)).value_or(0) > most;
  });
}

std::string hex_hash(std::string_view bytes) {
  return fmt::format("{:016x}", stable_hash(bytes));
}

std::string replaced(std::string text, std::string_view old_part, std::string_view new_part) {
  std::size_t at = text.find(old_part);
  if (at == std::string::npos) return text;
  std::string result;
  std::size_t done = 0;
  for (; at != std::string::npos; at = text.find(old_part, done)) {
    result.append(text, done, at - done).append(new_part);
    done = at + old_part.size();
  }
  return result.append(text, done);
}

std::string with_plain_spaces(std::string text) {
  return replaced(replaced(std::move(text), "\u00A0", " "), "\u202F", " ");
}

std::string with_plain_line_ends(std::string text) {
  if (text.ends_with('\x1A')) text.pop_back();
  text = replaced(replaced(std::move(text), "\r\n", "\n"), "\r", "\n");
  if (!text.empty() && text.back() != '\n') text += '\n';
  return text;
}

}  // namespace plegma
