// A student's program, compiled if it needs to be, and ready to run.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "judge/runner.hpp"

namespace plegma {

struct ProgramFile {
  Path path;                          // absolute
  std::optional<std::string> source;  // in UTF-8; none for an executable
};

struct BuildOptions {
  int memory_mb;
  double compile_seconds;
};

class Program {
 public:
  /// Throws Error if a tool that it needs is missing.
  Program(const Runner& runner, const ProgramFile& file, const BuildOptions& options);

  /// What the compiler said, safe to print, if the source does not compile.
  const std::optional<Text>& compile_error() const { return compile_error_; }

  /// Supplies the request's command and parent folder, and adds to its memory what the language's
  /// runtime may use.
  RunResult run(RunRequest request) const;

 private:
  const Runner& runner_;
  SharedFolder folder_;
  std::vector<std::string> command_;
  std::optional<Text> compile_error_;
  int runtime_mb_ = 0;
};

}  // namespace plegma
