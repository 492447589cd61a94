// Reads an input as lines of values. Each problem describes its format once, against this class;
// ForgivingReader and StrictReader differ only in the formatting that they allow.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "util/core/range.hpp"
#include "model/lines.hpp"
#include "util/notation.hpp"

namespace plegma {

/// What to say if reading fails, with numbers of its own. It is put into words only then.
struct ReadError {
  Phrase phrase;
  std::uint64_t first = 0;
  std::uint64_t second = 0;

  /// The reader's values fill the first slots, and the message's own numbers the next two.
  template <class... Values>
  Text text(const Values&... from_reader) const {
    return say(phrase, from_reader..., first, second);
  }
};

class Reader {
 public:
  Reader(const Reader&) = delete;
  Reader& operator=(const Reader&) = delete;
  virtual ~Reader() = default;

  /// Moves to the next line of data.
  void begin_line(const ReadError& if_missing) {
    if (!next_line()) fail(0, if_missing.text());
  }

  /// The next value on the line, or an empty view at its end.
  virtual std::string_view next_value() = 0;

  /// The message gets the range as {0} and {1}, and what was found as {2}.
  std::uint64_t number(const ReadError& if_wrong, Range range) {
    std::uint64_t plain = 0;
    return read_plain_number(plain, range) ? plain : number_in_any_form(if_wrong, range);
  }

  /// Reads the whole of the current line as free text.
  virtual std::string text_line() = 0;

  /// In a list that people wrap: moves on to the next line if this one is used up.
  virtual void follow_wrap(const ReadError& /*if_missing*/) {}

  virtual void end_line() {
    const std::string_view extra = next_value();
    if (extra.empty()) return;
    fail_at_value(say({"expected the end of the line, found {0}",
                       "αναμενόταν το τέλος της σειράς, αλλά βρέθηκε {0}"},
                      quote(extra)));
  }

  void end_input() {
    if (!next_line()) return;
    if (line().empty()) {
      fail(at_, say({"expected the end of the input, found an empty line",
                     "αναμενόταν το τέλος της εισόδου, αλλά βρέθηκε κενή γραμμή"}));
    }
    fail(at_, say({"expected the end of the input, found {0}",
                   "αναμενόταν το τέλος της εισόδου, αλλά βρέθηκε {0}"},
                  quote(line().substr(at_))));
  }

  /// The current line, for a problem's own fast path. 32 bytes past its end may be read.
  std::string_view line() const { return lines_.text(); }
  /// Tells the reader that such a fast path has read the whole line.
  void skip_line() { at_ = line().size(); }

  Formatting formatting() const { return formatting_; }
  std::size_t value_offset() const { return value_offset_; }
  std::size_t value_length() const { return at_ - value_offset_; }

  [[noreturn]] void fail(std::size_t offset, const Text& message) const {
    lines_.fail(offset, message);
  }
  [[noreturn]] void fail_at_value(const Text& message) const { fail(value_offset_, message); }

 protected:
  Reader(Source& source, Formatting formatting)
      : lines_(source, formatting), formatting_(formatting) {}

  virtual bool next_line() = 0;
  /// The value last read as a number, or nothing. May fail with a more exact message.
  virtual std::optional<std::uint64_t> parse_number(std::string_view value) = 0;

  Lines lines_;
  std::size_t at_ = 0;            // how much of the line has been read
  std::size_t value_offset_ = 0;  // where the last value began

 private:
  /// The usual case, which every reader takes: digits after at most one space, and then the end of
  /// the line, or a space that cannot be a thousands separator.
  bool read_plain_number(std::uint64_t& value, Range range) {
    constexpr std::size_t kSafeDigits = 19;
    const char* const text = line().data();
    if (at_ > 0 && text[at_] != ' ') return false;
    const std::size_t first = at_ > 0 ? at_ + 1 : 0;
    std::size_t end = first;
    for (; is_digit(text[end]); ++end) value = 10 * value + static_cast<unsigned>(text[end] - '0');
    if (end == first || end - first > kSafeDigits || text[first] == '0' || !range.contains(value) ||
        (end != line().size() && (text[end] != ' ' || text[end + 1] == '0')))
      return false;
    value_offset_ = first;
    at_ = end;
    return true;
  }

  std::uint64_t number_in_any_form(const ReadError& if_wrong, Range range) {
    const std::string_view value = next_value();
    const std::optional<std::uint64_t> parsed = parse_number(value);
    if (!parsed || !range.contains(*parsed)) {
      fail_at_value(if_wrong.text(range.min, range.max, token_name(value)));
    }
    return *parsed;
  }

  static Text token_name(std::string_view value) {
    return value.empty() ? say({"the end of the line", "το τέλος της σειράς"})
                         : to_text(quote(value));
  }

  Formatting formatting_;
};

}  // namespace plegma
