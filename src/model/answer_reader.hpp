// Reads a program's output as tokens. White space and line ends are all alike, and an answer may
// be one enormous line.
#pragma once

#include <algorithm>
#include <cstdint>
#include <string>
#include <string_view>

#include "util/core/range.hpp"
#include "model/text_window.hpp"
#include "util/error.hpp"
#include "util/notation.hpp"
#include "util/unicode.hpp"

namespace plegma {

/// The output is not even in the answer's format.
class MalformedAnswer : public Error {
 public:
  using Error::Error;
};

class AnswerReader {
 public:
  /// `punctuation` lists the characters that are tokens by themselves.
  explicit AnswerReader(Source& source, std::string_view punctuation = "")
      : window_(source), punctuation_(punctuation) {}

  /// Skips white space. False if nothing else is left.
  bool has_more() {
    for (std::size_t skipped = 0;; ++skipped) {
      while (window_.unread().size() < kLongestToken + 4 && window_.refill()) {
      }
      const std::string_view ahead = window_.unread();
      if (ahead.empty()) return false;
      if (ahead[0] > ' ' && ahead[0] < 0x7F) return true;
      const Character next = character_at(ahead, 0);
      if (!is_separator(next.code) && next.code != 0xFEFF) return true;
      if (skipped > kLongestGap) fail(say({"endless white space", "ατελείωτα κενά"}));
      if (is_line_end(next.code) && ahead.substr(0, 2) != "\r\n") ++line_;
      window_.consume(next.bytes);
    }
  }

  /// The next token, valid until the next call; empty at the end.
  std::string_view token() {
    if (!has_more()) return {};
    const std::string_view ahead = window_.unread();
    const auto is_punctuation = [&](std::size_t at) {
      return punctuation_.find(ahead[at]) != std::string_view::npos;
    };
    std::size_t length = character_at(ahead, 0).bytes;
    while (!is_punctuation(0) && length < std::min(ahead.size(), kLongestToken)) {
      const Character next = character_at(ahead, length);
      if (is_separator(next.code) || is_punctuation(length)) break;
      length += next.bytes;
    }
    window_.consume(length);
    return ahead.substr(0, length);
  }

  /// Plain digits only, as judges that compare text demand.
  /// The message gets the range as {0} and {1}, and what was found as {2}.
  std::uint64_t number(const Phrase& if_wrong, Range range) {
    const std::string_view digits = token();
    const std::optional<std::uint64_t> value = parse_digits(digits);
    if (value && range.contains(*value) && (digits.size() == 1 || digits[0] != '0')) return *value;
    fail(say(if_wrong, range.min, range.max, token_name(digits)));
  }

  int row(Range range) {
    constexpr Phrase kBadRow{
        "expected a row (a whole number from {0} to {1}), found {2}",
        "αναμενόταν αριθμός γραμμής (ακέραιος από {0} έως {1}), αλλά βρέθηκε {2}"};
    return static_cast<int>(number(kBadRow, range));
  }

  int column(Range range) {
    constexpr Phrase kBadColumn{
        "expected a column (a whole number from {0} to {1}), found {2}",
        "αναμενόταν αριθμός στήλης (ακέραιος από {0} έως {1}), αλλά βρέθηκε {2}"};
    return static_cast<int>(number(kBadColumn, range));
  }

  void expect(std::string_view wanted) {
    const std::string_view found = token();
    if (found == wanted) return;
    fail(say({"expected {0}, found {1}", "αναμενόταν {0}, αλλά βρέθηκε {1}"}, quote(wanted),
             token_name(found)));
  }

  /// For a problem's own fast path, after `has_more`. 32 line feeds lie beyond the end.
  std::string_view unread() const { return window_.unread(); }
  void consume_lines(std::size_t bytes, std::uint64_t lines) {
    window_.consume(bytes);
    line_ += lines;
  }

  std::uint64_t line() const { return line_; }

  [[noreturn]] void fail(const Text& message) const {
    throw MalformedAnswer(say({"line {0}: {1}", "σειρά {0} της εξόδου: {1}"}, line_, message));
  }

 private:
  static constexpr std::size_t kLongestToken = 256;
  static constexpr std::size_t kLongestGap = 16'000'000;

  static bool is_separator(char32_t code) { return is_space(code) || is_line_end(code); }

  static Text token_name(std::string_view token) {
    return token.empty() ? say({"the end of the output", "το τέλος της εξόδου"})
                         : to_text(quote(token));
  }

  TextWindow window_;
  std::string_view punctuation_;
  std::uint64_t line_ = 1;
};

/// Reads "a count, then that many items, then nothing", the shape of many answers.
template <class ReadItem>
void read_counted_list(AnswerReader& reader, const Phrase& if_bad_count, std::uint64_t most,
                       ReadItem read_item) {
  const std::uint64_t count = reader.number(if_bad_count, {0, most});
  for (std::uint64_t listed = 0; listed < count; ++listed) {
    if (!reader.has_more()) {
      throw MalformedAnswer(say({"the count is {0}, but the list after it has {1}",
                                 "το πλήθος είναι {0}, αλλά η λίστα που ακολουθεί έχει {1}"},
                                count, listed));
    }
    read_item();
  }
  if (reader.has_more()) {
    reader.fail(say({"expected the end of the output, as the count is {0}, found {1}",
                     "αναμενόταν το τέλος της εξόδου, αφού το πλήθος είναι {0}, αλλά βρέθηκε {1}"},
                    count, quote(reader.token())));
  }
}

}  // namespace plegma
