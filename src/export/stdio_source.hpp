// A source on the C library's files, for the programs that are bundled for judges.
#pragma once

#include <cstdio>
#include <memory>
#include <string>

#include "util/error.hpp"
#include "util/stream.hpp"

namespace plegma {

class StdioSource final : public Source {
 public:
  StdioSource() : Source("<stdin>") {}
  explicit StdioSource(const std::string& path)
      : Source(path), opened_(std::fopen(path.c_str(), "rb"), close) {
    if (!opened_) fail();
  }

  std::size_t read(char* into, std::size_t most) override {
    std::FILE* const file = opened_ ? opened_.get() : stdin;
    const std::size_t count = std::fread(into, 1, most, file);
    if (std::ferror(file) != 0) fail();
    return count;
  }

 private:
  static void close(std::FILE* file) { std::fclose(file); }
  [[noreturn]] void fail() const {
    throw Error(say({"cannot read {0}", "αδυναμία ανάγνωσης του {0}"}, name()));
  }

  std::unique_ptr<std::FILE, void (*)(std::FILE*)> opened_{nullptr, close};
};

}  // namespace plegma
