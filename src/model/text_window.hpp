// A sliding window over a source, in UTF-8 whichever way the file was saved.
// Memory stays small however long the input is, and what is read is still in the cache.
#pragma once

#include <cstring>
#include <memory>
#include <string>
#include <string_view>
#include <utility>

#include "util/stream.hpp"
#include "util/unicode.hpp"

namespace plegma {

enum class Formatting { forgiving, exact };

enum class Encoding { utf8, utf16_little, utf16_big };

/// UTF-16 shows by its byte-order mark, or by the zero half of its first two characters.
inline Encoding encoding_of(std::string_view start) {
  const auto zero_at = [&](std::size_t at) { return start.size() >= 4 && start[at] == 0; };
  if (start.substr(0, 2) == "\xFF\xFE" || (!zero_at(0) && zero_at(1) && zero_at(3)))
    return Encoding::utf16_little;
  const bool is_big = start.substr(0, 2) == "\xFE\xFF" || (zero_at(0) && !zero_at(1) && zero_at(2));
  return is_big ? Encoding::utf16_big : Encoding::utf8;
}

inline bool starts_with_byte_order_mark(std::string_view utf8) {
  return utf8.substr(0, 3) == "\xEF\xBB\xBF";
}

class TextWindow {
 public:
  /// The most that may stay unread when `refill` is called.
  static constexpr std::size_t kMostUnread = std::size_t{1} << 20;
  /// This many line feeds follow the unread bytes, so a scan needs no test for the end.
  static constexpr std::size_t kPadding = 32;

  TextWindow(Source& source, Formatting formatting) : source_(source) {
    while (end_ < 4 && refill()) {
    }
    if (formatting == Formatting::forgiving) detect_encoding();
  }

  std::string_view unread() const { return {buffer_.get() + begin_, end_ - begin_}; }
  void consume(std::size_t bytes) { begin_ += bytes; }

  /// Adds to the unread bytes, which may move. False at the end of the source.
  bool refill() {
    if (ended_) return false;
    std::memmove(buffer_.get(), buffer_.get() + begin_, end_ - begin_);
    end_ -= std::exchange(begin_, 0);
    const std::size_t count = source_.read(buffer_.get() + end_, kBlock);
    ended_ = count == 0;
    accept(count);
    return !ended_;
  }

 private:
  static constexpr std::size_t kBlock = std::size_t{1} << 16;

  void detect_encoding() {
    encoding_ = encoding_of(unread());
    accept(std::exchange(end_, 0));
    if (starts_with_byte_order_mark(unread())) consume(3);
  }

  /// Takes in the `count` raw bytes that lie just past the unread ones.
  void accept(std::size_t count) {
    if (encoding_ != Encoding::utf8) {
      undecoded_.append(buffer_.get() + end_, count);
      count = decode_utf16().copy(buffer_.get() + end_, std::string::npos);
    }
    end_ += count;
    std::memset(buffer_.get() + end_, '\n', kPadding);
  }

  /// Broken UTF-16 becomes the byte FF, which no reader accepts.
  std::string decode_utf16() {
    const std::size_t high = encoding_ == Encoding::utf16_little ? 1 : 0;
    const auto unit_at = [&](std::size_t at) -> char32_t {
      return static_cast<unsigned char>(undecoded_[at + high]) * 256U +
             static_cast<unsigned char>(undecoded_[at + 1 - high]);
    };
    std::string decoded;
    std::size_t at = 0;
    for (; at + 2 <= undecoded_.size(); at += 2) {
      const char32_t unit = unit_at(at);
      const bool starts_pair = unit >> 10 == 0x36;
      if (starts_pair && at + 4 > undecoded_.size()) break;
      if (starts_pair && unit_at(at + 2) >> 10 == 0x37) {
        at += 2;
        append_utf8(decoded, 0x10000 + ((unit & 0x3FF) << 10 | (unit_at(at) & 0x3FF)));
      } else if (unit >> 11 == 0x1B) {
        decoded += '\xFF';
      } else {
        append_utf8(decoded, unit);
      }
    }
    undecoded_.erase(0, at);
    if (ended_ && !std::exchange(undecoded_, {}).empty()) decoded += '\xFF';
    return decoded;
  }

  Source& source_;
  // Left uninitialised: only the pages that get used cost anything. Decoding grows a block by half.
  std::unique_ptr<char[]> buffer_{new char[kMostUnread + 2 * kBlock]};
  std::size_t begin_ = 0;
  std::size_t end_ = 0;
  bool ended_ = false;
  Encoding encoding_ = Encoding::utf8;
  std::string undecoded_;
};

}  // namespace plegma
