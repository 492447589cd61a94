// A sliding window over a source.
// Memory stays small however long the input is, and what is read is still in the cache.
#pragma once

#include <cstring>
#include <memory>
#include <string_view>

#include <array>
#include "util/stream.hpp"

namespace plegma {

class TextWindow {
 public:
  /// The most that may stay unread when `refill` is called.
  static constexpr std::size_t kMostUnread = std::size_t{1} << 20;
  /// This many line feeds follow the unread bytes, so a scan needs no test for the end.
  static constexpr std::size_t kPadding = 32;

  explicit TextWindow(Source& source) : source_(source) { refill(); }

  std::string_view unread() const { return {bytes_ + begin_, end_ - begin_}; }
  void consume(std::size_t bytes) { begin_ += bytes; }

  /// Adds to the unread bytes, which may move. False at the end of the source.
  bool refill() {
    if (ended_) return false;
    const std::size_t kept = end_ - begin_;
    std::memmove(bytes_ + kMostUnread - kept, bytes_ + begin_, kept);
    begin_ = kMostUnread - kept;
    end_ = kMostUnread;
    const std::size_t count = source_.read(bytes_ + end_, kBlock);
    ended_ = count == 0;
    end_ += count;
    std::memset(bytes_ + end_, '\n', kPadding);
    return !ended_;
  }

 private:
  static constexpr std::size_t kBlock = std::size_t{1} << 16;

  /// Every block is read to the same aligned place, which some processors fill three times as fast.
  struct alignas(64) Buffer {
    std::array<char, kMostUnread + kBlock + kPadding> bytes;
  };

  Source& source_;
  // Left uninitialised: only the pages that get used cost anything.
  std::unique_ptr<Buffer> buffer_{new Buffer};
  char* bytes_ = buffer_->bytes.data();
  std::size_t begin_ = 0;
  std::size_t end_ = 0;
  bool ended_ = false;
};

}  // namespace plegma
