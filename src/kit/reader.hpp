// Reads an input as lines of values. Each problem describes its format once, against this class;
// ForgivingReader and StrictReader differ only in the spellings that they allow.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "kit/lines.hpp"
#include "kit/range.hpp"

namespace plegma {

/// What is being read, such as "row {0} of {1}". It is put into words only if reading fails.
struct Subject {
  Phrase phrase;
  std::uint64_t first = 0;
  std::uint64_t second = 0;

  Text text() const { return say(phrase, first, second); }
};

class Reader {
 public:
  Reader(const Reader&) = delete;
  Reader& operator=(const Reader&) = delete;
  virtual ~Reader() = default;

  /// Moves to the next line of data, which should hold `subject`.
  void begin_line(const Subject& subject) {
    if (!next_line()) fail(0, expected_found(subject.text(), say(kEndOfInput)));
  }

  /// The next value on the line, or an empty view at its end.
  virtual std::string_view next_value() = 0;

  std::uint64_t number(const Subject& subject, Range range) {
    const std::string_view value = next_value();
    const std::optional<std::uint64_t> parsed = parse_number(value);
    if (!parsed || !range.contains(*parsed)) {
      fail_at_value(expected_found(describe_number(subject.text(), range), describe(value)));
    }
    return *parsed;
  }

  /// Reads the whole of the current line as free text.
  virtual std::string text_line() = 0;

  /// In a list that people wrap: moves on to the next line if this one is used up.
  virtual void follow_wrap(const Subject& /*next*/) {}

  virtual void end_line() {
    const std::string_view extra = next_value();
    if (!extra.empty()) fail_at_value(expected_found(say(kEndOfLine), describe(extra)));
  }

  void end_input() {
    if (next_line()) {
      fail(at_,
           expected_found(say(kEndOfInput), line().empty() ? say({"an empty line", "κενή γραμμή"})
                                                           : to_text(quote(line().substr(at_)))));
    }
  }

  /// The current line, for a problem's own fast path. 32 bytes past its end may be read.
  std::string_view line() const { return lines_.text(); }
  /// Tells the reader that such a fast path has read the whole line.
  void skip_line() { at_ = line().size(); }

  Spelling spelling() const { return spelling_; }
  std::size_t value_offset() const { return value_offset_; }
  std::size_t value_length() const { return at_ - value_offset_; }

  [[noreturn]] void fail(std::size_t offset, const Text& message) const {
    lines_.fail(offset, message);
  }
  [[noreturn]] void fail_at_value(const Text& message) const { fail(value_offset_, message); }

  static Text describe(std::string_view value) {
    return value.empty() ? say(kEndOfLine) : to_text(quote(value));
  }

 protected:
  static constexpr Phrase kEndOfLine{"the end of the line", "το τέλος της γραμμής"};
  static constexpr Phrase kEndOfInput{"the end of the input", "το τέλος της εισόδου"};

  Reader(Source& source, Spelling spelling) : lines_(source, spelling), spelling_(spelling) {}

  virtual bool next_line() = 0;
  /// The value last read as a number, or nothing. May fail with a more exact message.
  virtual std::optional<std::uint64_t> parse_number(std::string_view value) = 0;

  Lines lines_;
  std::size_t at_ = 0;            // how much of the line has been read
  std::size_t value_offset_ = 0;  // where the last value began

 private:
  Spelling spelling_;
};

}  // namespace plegma
