// Splits a source into lines, and points at places in them as a compiler does.
#pragma once

#include <algorithm>
#include <cstdint>
#include <string>
#include <string_view>

#include "util/core/byte_vectors.hpp"
#include "model/text_window.hpp"
#include "util/error.hpp"
#include "util/unicode.hpp"

namespace plegma {

/// "file:line:column"
inline std::string place_in(const Source& source, std::uint64_t line, std::uint64_t column) {
  return printable(source.name()) + ":" + std::to_string(line) + ":" + std::to_string(column);
}

/// `excerpt` is empty, or lines that each start with a line feed.
[[noreturn]] inline void fail_at(const Source& source, std::uint64_t line, std::uint64_t column,
                                 const Text& message, const std::string& excerpt = "") {
  throw InputError(say({"{0}: error: {1}{2}", "{0}: σφάλμα: {1}{2}"},
                       place_in(source, line, column), message, excerpt),
                   line, column);
}

enum class Formatting { forgiving, exact };

class Lines {
 public:
  /// Exact lines end at LF. Forgiving ones also end at CR, CR LF and Unicode's line ends.
  Lines(Source& source, Formatting formatting)
      : source_(source), window_(source), formatting_(formatting) {}

  /// Moves to the next line. At the end it returns false, and the line is empty.
  bool advance() {
    window_.consume(text_.size() + ending_bytes_);
    ++number_;
    std::size_t length = 0;
    // The last bytes of the window may be the first half of a line end, so look at them again.
    constexpr std::size_t kLongestEnding = 3;
    while (!find_end(length) || (may_be_cut() && length + 1 == window_.unread().size())) {
      if (length > kLongestLine) break;
      if (!window_.refill()) {
        find_end(length);
        break;
      }
      length -= std::min(length, kLongestEnding);
    }
    text_ = window_.unread().substr(0, length);
    if (length > kLongestLine) {
      fail(0, say({"expected a line of at most {0} bytes, found a longer one",
                   "αναμενόταν γραμμή με έως {0} byte, αλλά βρέθηκε μεγαλύτερη"},
                  kLongestLine));
    }
    return length + ending_bytes_ > 0;
  }

  /// The line without its ending, valid until `advance`. TextWindow's padding lies beyond it.
  std::string_view text() const { return text_; }
  bool has_ending() const { return ending_bytes_ > 0; }

  /// The place of the byte at `offset`. Columns count characters.
  std::string place(std::size_t offset) const {
    return place_in(source_, number_, column_of(offset));
  }

  [[noreturn]] void fail(std::size_t offset, const Text& message) const {
    constexpr Phrase kZeroByte{
        "expected plain text, found a zero byte, as UTF-16 has: save the file as UTF-8 with no BOM",
        "αναμενόταν απλό κείμενο, αλλά βρέθηκε μηδενικό byte, όπως στο UTF-16: αποθήκευσε το "
        "αρχείο ως UTF-8 χωρίς BOM"};
    const bool is_text = text_.find('\0') == std::string_view::npos;
    fail_at(source_, number_, column_of(offset), is_text ? message : say(kZeroByte),
            excerpt(offset));
  }

 private:
  static constexpr std::size_t kLongestLine = 1'000'000;
  static_assert(kLongestLine + 8 <= TextWindow::kMostUnread);

  /// Moves `at` to the next line end and returns true, or to the end of the window.
  bool find_end(std::size_t& at) {
    const std::string_view bytes = window_.unread();
    ending_bytes_ = 0;
    for (;; ++at) {
      // Bytes are signed here, so one comparison finds both control bytes and non-ASCII ones.
      unsigned unusual = 0;
      while ((unusual = lane_bits(load_bytes(bytes.data() + at) <= '\r')) == 0) at += 16;
      at += static_cast<std::size_t>(__builtin_ctz(unusual));
      if (at == bytes.size()) return false;
      const Character next = character_at(bytes, at);
      if (formatting_ == Formatting::exact ? next.code == '\n' : is_line_end(next.code)) {
        ending_bytes_ =
            next.code == '\r' && at + 1 < bytes.size() && bytes[at + 1] == '\n' ? 2 : next.bytes;
        return true;
      }
    }
  }

  std::size_t column_of(std::size_t offset) const {
    return count_characters(text_.substr(0, offset)) + 1;
  }

  bool may_be_cut() const { return window_.unread().back() == '\r'; }

  /// The line around `offset`, with a caret under it.
  std::string excerpt(std::size_t offset) const {
    if (text_.empty()) return {};
    constexpr std::size_t kContext = 40;
    std::size_t from = 0;
    while (from + kContext < offset) from += character_at(text_, from).bytes;
    const std::string before =
        (from > 0 ? "..." : "") + printable(text_.substr(from, offset - from));
    const std::string label = "  " + std::to_string(number_);
    return "\n" + label + " | " + before + abridged(text_.substr(offset), kContext) + "\n" +
           std::string(label.size(), ' ') + " | " + std::string(count_characters(before), ' ') +
           "^";
  }

  Source& source_;
  TextWindow window_;
  Formatting formatting_;
  std::string_view text_;
  std::size_t ending_bytes_ = 0;
  std::uint64_t number_ = 0;
};

}  // namespace plegma
