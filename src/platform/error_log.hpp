// Keeps the beginning of standard error, where a compiler's message is, and the end, where a
// crash's is. Java's report of a deep recursion needs all of the room at the end.
#pragma once

#include <string>
#include <string_view>

namespace plegma {

class ErrorLog {
 public:
  void add(std::string_view bytes) {
    text_ += bytes;
    if (text_.size() > 2 * (kHead + kTail))
      text_.replace(kHead, text_.size() - kHead - kTail, "\n...\n");
  }

  const std::string& text() const { return text_; }

 private:
  static constexpr std::size_t kHead = 12'000;
  static constexpr std::size_t kTail = 100'000;
  std::string text_;
};

}  // namespace plegma
