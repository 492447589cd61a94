// Open files as sources and sinks, with errors that name the file and the cause.
#pragma once

#include <string>
#include <string_view>
#include <utility>

#include "util/path.hpp"
#include "util/stream.hpp"

namespace plegma {

/// Owns a file descriptor.
class FileHandle {
 public:
  explicit FileHandle(int number = -1) : number_(number) {}
  FileHandle(FileHandle&& other) noexcept : number_(std::exchange(other.number_, -1)) {}
  FileHandle& operator=(FileHandle&& other) noexcept {
    std::swap(number_, other.number_);
    return *this;
  }
  ~FileHandle();

  int number() const { return number_; }

 private:
  int number_;
};

class FileSource final : public Source {
 public:
  /// "-" means standard input.
  explicit FileSource(const std::string& path);
  FileSource(const Path& path, std::string name);

  std::size_t read(char* into, std::size_t most) override;

 private:
  FileHandle opened_;
};

/// Writes to a file descriptor that someone else owns.
class FileSink final : public Sink {
 public:
  FileSink(int number, std::string name) : number_(number), name_(std::move(name)) {}

  void write(std::string_view bytes) override;

 private:
  int number_;
  std::string name_;
};

class OutputFile final : public Sink {
 public:
  enum class Mode { replace, executable, append };

  OutputFile(const Path& path, Mode mode);
  void write(std::string_view bytes) override { sink_.write(bytes); }

 private:
  FileHandle opened_;
  FileSink sink_;
};

// Each system has its own of these. They fail as POSIX's calls do: with -1, and a cause in `errno`.

/// "-" means standard input.
FileHandle open_to_read(const Path& path);
FileHandle open_to_write(const Path& path, OutputFile::Mode mode);
std::ptrdiff_t read_some(int number, char* into, std::size_t most);
std::ptrdiff_t write_some(int number, std::string_view bytes);

}  // namespace plegma
