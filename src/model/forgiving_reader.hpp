// The reader for files as people paste and save them. It takes any formatting that can mean only
// one thing, and refuses the rest by name.
#pragma once

#include <algorithm>
#include <string>
#include <utility>

#include "model/reader.hpp"

namespace plegma {

class ForgivingReader final : public Reader {
 public:
  explicit ForgivingReader(Source& source)
      : Reader(source, Formatting::forgiving), source_(source) {}

  std::string_view next_value() override {
    value_offset_ = skip(at_, is_gap);
    at_ = skip(value_offset_, is_in_value);
    return line().substr(value_offset_, at_ - value_offset_);
  }

  /// Commas and semicolons at the edges are padding only in a file that is seen to have cells.
  std::string text_line() override {
    const auto is_padding = [this](char32_t code) {
      return is_blank(code) || (has_cells_ && is_delimiter(code));
    };
    value_offset_ = skip(0, is_padding);
    at_ = value_offset_;
    for (std::size_t at = at_; at < line().size();) {
      const Character next = character_at(line(), at);
      at += next.bytes;
      if (!is_padding(next.code)) at_ = at;
    }
    std::string_view text = line().substr(value_offset_, value_length());
    if (has_cells_) text = unquoted(text);
    if (count_characters(text) == text.size()) return std::string(text);
    // Zero-width characters shape other scripts and emoji, but in ASCII they are only litter.
    std::string visible = without_zero_width(text);
    return count_characters(visible) == visible.size() ? visible : std::string(text);
  }

  void follow_wrap(const ReadError& if_missing) override {
    if (skip(at_, is_gap) == line().size()) begin_line(if_missing);
  }

  void end_line() override {
    if (at_ < line().size() && line()[at_] == ',') refuse_grouped_digits(true);
    Reader::end_line();
  }

 private:
  /// Bounds a run of blank lines, so that endless input is refused.
  static constexpr std::size_t kMostBlankBytes = 1'000'000;

  static bool is_delimiter(char32_t code) {
    return code == ',' || code == ';' || code == 0x37E;  // the Greek question mark looks like ';'
  }
  static bool is_blank(char32_t code) { return is_space(code) || is_zero_width(code); }
  static bool is_gap(char32_t code) { return is_blank(code) || is_delimiter(code); }
  static bool is_in_value(char32_t code) { return !is_space(code) && !is_delimiter(code); }

  static std::string_view unquoted(std::string_view cell) {
    const bool is_quoted = cell.size() > 2 && cell.front() == '"' && cell.back() == '"';
    return is_quoted ? cell.substr(1, cell.size() - 2) : cell;
  }

  template <class Predicate>
  std::size_t skip(std::size_t at, Predicate matches) const {
    while (at < line().size()) {
      const Character next = character_at(line(), at);
      if (!matches(next.code)) break;
      at += next.bytes;
    }
    return at;
  }

  bool next_line() override {
    if (!next_filled_line()) return false;
    if (std::exchange(started_, true)) return true;
    if (is_title()) {
      source_.add_note(
          say({"{0}: note: skipped the title {1}", "{0}: σημείωση: παραλείφθηκε ο τίτλος {1}"},
              lines_.place(at_), quote(line().substr(at_))));
      if (!next_filled_line()) return false;
    }
    has_cells_ = line().find_first_of(",;\"") != std::string_view::npos;
    return true;
  }

  bool next_filled_line() {
    std::size_t blank_bytes = 0;
    for (at_ = 0; lines_.advance(); at_ = 0) {
      at_ = skip(0, is_gap);
      if (at_ < line().size()) return true;
      blank_bytes += line().size() + 1;
      if (blank_bytes > kMostBlankBytes) {
        fail(0,
             say({"expected data or the end of the input, found more than {0} bytes of blank lines",
                  "αναμενόταν τιμή ή το τέλος της εισόδου, αλλά βρέθηκε μια ακολουθία κενών "
                  "γραμμών με πάνω από {0} byte"},
                 kMostBlankBytes));
      }
    }
    return false;
  }

  /// Every format starts with a number. A title starts with a word, or has no digit at all;
  /// a mistyped number such as "5x" or "l0" is neither, and gets its error.
  bool is_title() const {
    const std::size_t first_end = skip(at_, is_in_value);
    bool has_digit = false;
    int letters = 0;
    int letters_in_first = 0;
    for (std::size_t at = at_; at < line().size();) {
      const auto [code, bytes] = character_at(line(), at);
      if (is_control(code) && code != kBadByte && !is_space(code)) return false;
      const bool letter =
          ((code | 0x20) >= 'a' && (code | 0x20) <= 'z') || (code >= 0xC0 && !is_gap(code));
      has_digit = has_digit || is_digit(line()[at]);
      letters += letter ? 1 : 0;
      if (at < first_end) letters_in_first = letters;
      at += bytes;
    }
    const bool starts_as_number = is_digit(line()[at_]) && letters_in_first == 0;
    return !has_digit || (letters >= 2 && !starts_as_number);
  }

  std::optional<std::uint64_t> parse_number(std::string_view value) override {
    if (const std::optional<std::uint64_t> plain = parse_digits(value)) {
      if (at_ < line().size() && (line()[at_] != ' ' || line().substr(at_, 4) == " 000")) {
        has_cells_ = has_cells_ || line()[at_] == ',' || line()[at_] == ';';
        refuse_grouped_digits(false);
      }
      return plain;
    }
    refuse_grouped_digits(true);
    const std::string visible = without_zero_width(value);
    std::string_view digits = unquoted(visible);
    if (digits.substr(0, 1) == "+") digits.remove_prefix(1);
    return parse_digits(digits);
  }

  /// Fails if the last value starts a number such as 1,000,000. Commas and spaces also separate
  /// values, so unless the line is `already_wrong` those need more evidence: a group that no one
  /// would write as a value, or other values on the line that are separated in another way.
  void refuse_grouped_digits(bool already_wrong) const {
    const auto digits_end = [this](std::size_t at) {
      return skip(at, [](char32_t code) { return code >= '0' && code <= '9'; });
    };
    const std::size_t start = value_offset_ + (line().substr(value_offset_, 1) == "\"" ? 1 : 0);
    const std::size_t head_end = digits_end(start);
    if (head_end == start || head_end - start > 3 || line()[start] == '0') return;
    if (head_end == line().size()) return;
    const Character mark = character_at(line(), head_end);
    const bool spaced = is_space(mark.code) && mark.code != '\t';
    const bool punctuated = mark.code == ',' || mark.code == '.' || mark.code == '\'' ||
                            mark.code == '_' || mark.code == 0x2019;
    if (!spaced && !punctuated) return;

    std::size_t end = head_end;
    bool evident = already_wrong && !spaced;
    while (end < line().size() && character_at(line(), end).code == mark.code &&
           digits_end(end + mark.bytes) == end + mark.bytes + 3) {
      const std::string_view group = line().substr(end + mark.bytes, 3);
      evident = evident || (spaced ? group == "000" : group[0] == '0');
      end += mark.bytes + 3;
    }
    if (end == head_end || !(evident || (mark.code == ',' && has_gap_other_than_comma()))) return;
    fail(start, say({"expected a number in plain digits, found the grouped digits {0}; remove the "
                     "thousands separators",
                     "αναμενόταν αριθμός χωρίς διαχωριστικά χιλιάδων, αλλά βρέθηκε ο αριθμός {0} "
                     "με ομαδοποιημένα ψηφία· αφαίρεσε τα διαχωριστικά"},
                    quote(line().substr(start, end - start))));
  }

  bool has_gap_other_than_comma() const {
    for (std::size_t at = skip(0, is_gap); at < line().size();) {
      const std::size_t gap = skip(at, is_in_value);
      at = skip(gap, is_gap);
      if (at < line().size() && line().find_first_not_of(',', gap) < at) return true;
    }
    return false;
  }

  Source& source_;
  bool started_ = false;
  bool has_cells_ = false;
};

}  // namespace plegma
