// A sliding window over a source.
// Memory stays small however long the input is, and what is read is still in the cache.
#pragma once

#include <cstring>
#include <memory>
#include <string_view>
#include <utility>

#include "util/stream.hpp"

namespace plegma {

class TextWindow {
 public:
  /// The most that may stay unread when `refill` is called.
  static constexpr std::size_t kMostUnread = std::size_t{1} << 20;
  /// This many line feeds follow the unread bytes, so a scan needs no test for the end.
  static constexpr std::size_t kPadding = 32;

  explicit TextWindow(Source& source) : source_(source) { refill(); }

  std::string_view unread() const { return {buffer_.get() + begin_, end_ - begin_}; }
  void consume(std::size_t bytes) { begin_ += bytes; }

  /// Adds to the unread bytes, which may move. False at the end of the source.
  bool refill() {
    if (ended_) return false;
    std::memmove(buffer_.get(), buffer_.get() + begin_, end_ - begin_);
    end_ -= std::exchange(begin_, 0);
    const std::size_t count = source_.read(buffer_.get() + end_, kBlock);
    ended_ = count == 0;
    end_ += count;
    std::memset(buffer_.get() + end_, '\n', kPadding);
    return !ended_;
  }

 private:
  static constexpr std::size_t kBlock = std::size_t{1} << 16;

  Source& source_;
  // Left uninitialised: only the pages that get used cost anything.
  std::unique_ptr<char[]> buffer_{new char[kMostUnread + kBlock + kPadding]};
  std::size_t begin_ = 0;
  std::size_t end_ = 0;
  bool ended_ = false;
};

}  // namespace plegma
