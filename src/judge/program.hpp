// A student's program, compiled if it needs to be, and ready to run.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "judge/compiler.hpp"
#include "judge/finding.hpp"

namespace plegma {

class Program {
 public:
  /// Throws Error if a tool that it needs is missing, or the machine cannot compile it.
  Program(const Runner& runner, ProgramFile file, const BuildOptions& options);

  const ProgramFile& file() const { return file_; }

  /// What the compiler said, safe to print, if the source does not compile.
  const std::optional<Text>& compile_error() const { return compile_error_; }

  /// That it needed an older standard, if it did.
  const std::vector<Finding>& findings() const { return findings_; }

  /// Supplies the request's command and parent folder, and adds to its memory what the language's
  /// runtime may use.
  RunResult run(RunRequest request) const;

 private:
  /// The compile error, if no standard will do.
  std::optional<Text> build_as(const SourceLanguage& language, const BuildOptions& options);

  const Runner& runner_;
  ProgramFile file_;
  SharedFolder folder_;
  std::vector<std::string> command_;
  std::optional<Text> compile_error_;
  std::vector<Finding> findings_;
  int runtime_mb_ = 0;
};

}  // namespace plegma
