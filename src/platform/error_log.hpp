// Keeps the beginning of standard error, where a compiler's message is, and the end, where a
// crash's is. Java's report of a deep recursion needs all of the room at the end.
#pragma once

#include <string>
#include <string_view>

namespace plegma {

class ErrorLog {
 public:
  /// Up to `whole_bytes`, nothing is left out. Past that, the text is longer than that.
  explicit ErrorLog(std::size_t whole_bytes) : head_(whole_bytes > kHead ? whole_bytes : kHead) {}

  void add(std::string_view bytes) {
    text_ += bytes;
    if (text_.size() > 2 * (head_ + kTail))
      text_.replace(head_, text_.size() - head_ - kTail, "\n...\n");
  }

  const std::string& text() const { return text_; }

 private:
  static constexpr std::size_t kHead = 12'000;
  static constexpr std::size_t kTail = 100'000;
  std::size_t head_;
  std::string text_;
};

}  // namespace plegma
