// A student's program, compiled if it needs to be, and ready to run.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "kit/text.hpp"
#include "tools/files.hpp"

namespace plegma {

class Program {
 public:
  /// Throws Error if the file cannot be used, or a tool that it needs is missing.
  Program(const Path& file, int memory_mb, double compile_seconds);

  /// What the compiler said, safe to print, if the source does not compile.
  const std::optional<Text>& compile_error() const { return compile_error_; }

  /// To be run in a folder directly inside `folder`.
  const std::vector<std::string>& command() const { return command_; }
  const Path& folder() const { return folder_.path(); }

  /// Memory that the language's runtime may use on top of the limit.
  int runtime_mb() const { return runtime_mb_; }

 private:
  TempFolder folder_;
  std::vector<std::string> command_;
  std::optional<Text> compile_error_;
  int runtime_mb_ = 0;
};

}  // namespace plegma
