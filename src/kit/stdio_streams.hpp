// Sources and sinks on the C library's files, for the programs that are bundled for judges.
#pragma once

#include <cstdio>
#include <memory>
#include <string>

#include "kit/error.hpp"
#include "kit/stream.hpp"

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

class StandardOutput final : public Sink {
 public:
  // Writers bring whole blocks, which a second buffer would only cut up.
  StandardOutput() { std::setvbuf(stdout, nullptr, _IONBF, 0); }

  void write(std::string_view bytes) override {
    if (std::fwrite(bytes.data(), 1, bytes.size(), stdout) == bytes.size()) return;
    throw Error(say({"cannot write the answer", "αδυναμία εγγραφής της απάντησης"}));
  }
};

/// Runs `work`, which returns an exit status. An Error is printed, and gives `status_on_error`.
template <class Work>
int report_errors(int status_on_error, Work work) {
  try {
    return work();
  } catch (const Error& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return status_on_error;
  }
}

}  // namespace plegma
