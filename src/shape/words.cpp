#include "shape/words.hpp"

#include "input_format/units.hpp"
#include "util/notation.hpp"
#include "util/strings.hpp"

namespace plegma {

WordTable table_of(std::string_view text) {
  WordTable table;
  for (const std::string_view line : split(text, '\n')) table.push_back(words_of(line));
  return table;
}

std::string text_of(const WordTable& table) {
  std::string text;
  for (const Words& words : table) text.append(joined(words, " ")).append("\n");
  return text;
}

std::optional<std::int64_t> whole_number_in(const std::string& word) {
  const bool is_negative = word.starts_with('-');
  const std::string_view digits = std::string_view(word).substr(is_negative ? 1 : 0);
  const std::optional<std::uint64_t> size = parse_digits(digits);
  if (!size || *size > kLargestNumber || (digits.size() > 1 && digits[0] == '0'))
    return std::nullopt;
  return static_cast<std::int64_t>(*size) * (is_negative ? -1 : 1);
}

int decimals_in(const std::string& word) {
  const std::size_t point = word.find('.');
  return point == std::string::npos ? 0 : static_cast<int>(word.size() - point - 1);
}

std::optional<std::int64_t> scaled_number_in(const std::string& word, int decimals) {
  const std::optional<std::int64_t> units = input_format::parse_units(word, decimals);
  return units && *units >= -kLargestNumber && *units <= kLargestNumber ? units : std::nullopt;
}

Words letters_of(std::string_view word) {
  Words letters;
  for (std::size_t at = 0; at < word.size(); at += letters.back().size())
    letters.emplace_back(word.substr(at, character_at(word, at).bytes));
  return letters;
}

std::string joined(const Words& words, std::string_view between) {
  std::string text;
  for (const std::string& word : words)
    text.append(&word == words.data() ? "" : between).append(word);
  return text;
}

}  // namespace plegma
