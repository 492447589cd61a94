// Where bytes come from and where they go.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "util/message.hpp"

namespace plegma {

class Source {
 public:
  explicit Source(std::string name) : name_(std::move(name)) {}
  Source(const Source&) = delete;
  Source& operator=(const Source&) = delete;
  virtual ~Source() = default;

  /// Reads up to `most` bytes, and none only at the end. Throws Error if it cannot.
  virtual std::size_t read(char* into, std::size_t most) = 0;

  const std::string& name() const { return name_; }

  /// Remarks on the input that do not stop it being used, such as a skipped title.
  const std::vector<Text>& notes() const { return notes_; }
  void add_note(Text note) { notes_.push_back(std::move(note)); }

 private:
  std::string name_;
  std::vector<Text> notes_;
};

/// The rest of the source, or its next `most` bytes.
inline std::string read_all(Source& source, std::size_t most = SIZE_MAX) {
  constexpr std::size_t kBlock = 1 << 14;
  std::string bytes;
  for (std::size_t count = 1; count > 0 && bytes.size() < most;) {
    const std::size_t known = bytes.size();
    bytes.resize(known + std::min(kBlock, most - known));
    count = source.read(&bytes[known], bytes.size() - known);
    bytes.resize(known + count);
  }
  return bytes;
}

class Sink {
 public:
  Sink() = default;
  Sink(const Sink&) = delete;
  Sink& operator=(const Sink&) = delete;
  virtual ~Sink() = default;

  /// Writes all of `bytes`, or throws Error. Nothing is buffered, so callers write large blocks.
  virtual void write(std::string_view bytes) = 0;
};

}  // namespace plegma
