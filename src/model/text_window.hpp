// A sliding window over a source.
// Memory stays small however long the input is, and what is read is still in the cache.
#pragma once

#include <cstdint>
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

  std::string_view unread() const { return unread_; }
  void consume(std::size_t bytes) { unread_.remove_prefix(bytes); }

  /// Adds to the unread bytes, which may move. False at the end of the source.
  bool refill() {
    if (ended_) return false;
    const std::size_t kept = unread_.size();
    std::unique_ptr<char[]> outgrown;
    if (kept > room_) outgrown = std::exchange(buffer_, new_buffer(room_ = kMostUnread));
    // Some processors fill an aligned block three times as fast.
    char* block = buffer_.get() + kept;
    block += -reinterpret_cast<std::uintptr_t>(block) % kAlignment;
    if (kept > 0) std::memmove(block - kept, unread_.data(), unread_.size());
    unread_ = {block - kept, kept};
    const std::size_t count = source_.read(block, kBlock);
    ended_ = count == 0;
    unread_ = {block - kept, kept + count};
    std::memset(block + count, '\n', kPadding);
    return !ended_;
  }

 private:
  static constexpr std::size_t kBlock = std::size_t{1} << 16;
  static constexpr std::size_t kAlignment = 64;

  /// Left uninitialised: only the pages that get used cost anything.
  static std::unique_ptr<char[]> new_buffer(std::size_t room) {
    return std::unique_ptr<char[]>(new char[room + kAlignment + kBlock + kPadding]);
  }

  Source& source_;
  std::size_t room_ = 8'000;  // for unread bytes; a small buffer needs no mapping of its own
  std::unique_ptr<char[]> buffer_ = new_buffer(room_);
  std::string_view unread_;
  bool ended_ = false;
};

}  // namespace plegma
