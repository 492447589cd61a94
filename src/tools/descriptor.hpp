// Open files as sources and sinks, with errors that name the file and the cause.
#pragma once

#include <string>
#include <string_view>
#include <utility>

#include "kit/error.hpp"
#include "kit/stream.hpp"

namespace plegma {

/// The reason for an `errno` value, in both languages.
Text describe_errno(int code);

[[noreturn]] void fail_to_read(std::string_view name, int code);
[[noreturn]] void fail_to_write(std::string_view name, int code);
[[noreturn]] void fail_to_run(std::string_view name, int code);

/// Owns a file descriptor.
class Descriptor {
 public:
  explicit Descriptor(int number = -1) : number_(number) {}
  Descriptor(Descriptor&& other) noexcept : number_(std::exchange(other.number_, -1)) {}
  Descriptor& operator=(Descriptor&& other) noexcept {
    std::swap(number_, other.number_);
    return *this;
  }
  ~Descriptor();

  int number() const { return number_; }

 private:
  int number_;
};

class FileSource final : public Source {
 public:
  /// "-" means standard input.
  explicit FileSource(const std::string& path);
  FileSource(const std::string& path, std::string name);

  std::size_t read(char* into, std::size_t most) override;

 private:
  Descriptor opened_;
};

/// Writes to a descriptor that someone else owns.
class DescriptorSink final : public Sink {
 public:
  DescriptorSink(int number, std::string name) : number_(number), name_(std::move(name)) {}

  void write(std::string_view bytes) override;

 private:
  int number_;
  std::string name_;
};

}  // namespace plegma
