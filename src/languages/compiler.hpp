// Compiles one source in one language, under whichever standard is asked for.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "languages/kept_build.hpp"
#include "languages/program_file.hpp"
#include "platform/cache.hpp"

namespace plegma {

struct BuildOptions {
  int memory_mb;
  double compile_seconds;
  std::optional<std::string> standard{};  // if none, the newest that works
  std::string python = "python3";
  /// The Greek olympiad's judge does, and its programs often open their files only then.
  bool defines_contest = false;
  const Cache* cache = nullptr;
  bool is_kept = false;  // in that cache, without the compiler's warnings
};

/// Another way to build a program, to learn more about it.
struct Variant {
  std::vector<std::string> options{};  // after the usual ones, so that they win
  std::vector<GivenFile> files{};      // beside the source
  std::optional<std::string> source{};
};

/// What a source is compiled as, if its compiler might not open it under its own name.
constexpr std::string_view kStandInName = "plegma-source";

/// `package` is its name for this system's installer.
Text missing_tool(std::string_view tool, std::string_view package);

class Compiler {
 public:
  /// Throws Error if a tool that the language needs is missing.
  Compiler(const Runner& runner, const ProgramFile& file, const SourceLanguage& language,
           const BuildOptions& options);

  /// The result's folder holds the program.
  RunResult compile(std::string_view standard, const Variant& variant = {}) const;

  /// Another source, after GCC's preprocessor. Nothing if that fails.
  std::optional<std::string> preprocess(std::string_view standard, std::string_view source) const;

  /// See Program::compiled_probe.
  std::optional<std::string> compile_probe(const std::vector<GivenFile>& files,
                                           std::string_view options, const Cache* cache) const;

  /// Its place in the cache, if it is to be kept. It is built under one of these standards.
  std::optional<KeptBuild> kept_build(const std::vector<std::string>& standards) const;

  /// Makes later compilations quick, if the source and the options allow it. `on_start` hears
  /// of it first, as it takes some seconds. False if the compiler lacks the standard.
  bool fill_cache(std::string_view standard, const std::function<void()>& on_start) const;

  const SourceLanguage& language() const { return language_; }
  const Command& run_command() const { return run_command_; }
  const std::string& source_name() const { return names_.file; }
  bool has_every_header() const { return preamble_.has_value(); }

 private:
  Command command_from(std::string_view pattern, std::string_view standard) const;
  Command compile_command(std::string_view pattern, std::string_view standard) const;
  /// The same, without the source and the output.
  Command bare_command(std::string_view standard) const;
  Command command_to_preprocess(std::string_view standard) const;
  void define_macros(Command& command) const;
  RunRequest request_for(Command command) const;
  RunRequest request_to_compile(std::string_view standard, const Variant& variant) const;
  bool is_kept() const {
    return options_.is_kept && options_.cache != nullptr && language_.traits.uses_c_library;
  }
  std::string cache_key(std::string_view standard) const;

  const Runner& runner_;
  const ProgramFile& file_;
  const SourceLanguage& language_;
  const BuildOptions& options_;
  std::string source_;
  std::vector<SourceFile> companions_;
  SourceNames names_;
  std::string own_options_;  // those that depend on the source
  std::optional<std::string> preamble_;
  std::string compiler_version_;  // only if the cache can be of use
  Command run_command_;
};

}  // namespace plegma
