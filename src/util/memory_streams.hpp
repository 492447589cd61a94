// A source and a sink in memory.
#pragma once

#include <string>
#include <string_view>
#include <utility>

#include "util/stream.hpp"

namespace plegma {

/// Reads bytes that the caller keeps alive.
class MemorySource final : public Source {
 public:
  explicit MemorySource(std::string_view bytes, std::string name = "input")
      : Source(std::move(name)), bytes_(bytes) {}

  std::size_t read(char* into, std::size_t most) override {
    const std::size_t count = bytes_.copy(into, most);
    bytes_.remove_prefix(count);
    return count;
  }

 private:
  std::string_view bytes_;
};

class StringSink final : public Sink {
 public:
  void write(std::string_view bytes) override { bytes_ += bytes; }
  std::string take() { return std::move(bytes_); }

 private:
  std::string bytes_;
};

}  // namespace plegma
