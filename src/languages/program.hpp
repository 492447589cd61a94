// A student's program, compiled if it needs to be, and ready to run.
#pragma once

#include <atomic>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "languages/compiler.hpp"
#include "languages/reach.hpp"
#include "languages/reports/compiler_messages.hpp"
#include "model/finding.hpp"
#include "platform/encoding.hpp"
#include "util/strings.hpp"

namespace plegma {

class Program {
 public:
  /// Throws Error if a tool that it needs is missing, or the machine cannot compile it.
  Program(const Runner& runner, ProgramFile file, const BuildOptions& options);

  /// One that is not built yet, and is taken to be in the likeliest language and the newest
  /// standard. It cannot run, but its variants can be built while the real one is. Precondition: it
  /// is a source.
  static Program foreseen(const Runner& runner, ProgramFile file, const BuildOptions& options);
  /// Whether the two have the same language, standard and sources.
  bool is_built_like(const Program& other) const;

  const Runner& runner() const { return runner_; }
  const ProgramFile& file() const { return file_; }

  /// Its source in UTF-8, where the file holds bytes. Empty for an executable.
  const std::string& text() const { return text_; }
  /// From a column in bytes of the file to one in bytes of the text.
  int column_in_text(int line, int column) const;
  /// Null for an executable.
  const SourceLanguage* language() const { return build_.language; }

  /// What compilers and stack traces call the source.
  const std::string& source_name() const { return build_.source_name; }

  /// What the compiler said, safe to print, if the source does not compile.
  const std::optional<Text>& compile_error() const { return build_.error; }

  /// The CPU time of the compiler's last run.
  double compile_seconds() const { return build_.seconds; }
  /// Its errors and warnings.
  const std::vector<CompilerMessage>& messages() const { return build_.messages; }
  std::vector<int> error_lines() const;
  const std::string& compiler_output() const { return build_.output; }
  bool compiler_said(std::initializer_list<std::string_view> any_of) const {
    return contains_any(build_.output, any_of);
  }

  /// That it needed an older standard, if it did.
  const std::vector<Finding>& findings() const { return findings_; }

  const Command& command() const { return build_.command; }
  int memory_mb() const { return options_.memory_mb; }

  /// Supplies the request's command and build folder, and adds to its memory what the language's
  /// runtime may use.
  RunResult run(RunRequest request, const std::vector<std::string>& arguments = {}) const;

  /// Precompiles its headers for later builds, if that is of use and is still to do. `on_start`
  /// hears of it first, as it takes some seconds.
  void fill_cache(const std::function<void()>& on_start) const;

  /// Where its source could use something outside its folder. Nothing for an executable.
  std::optional<Reach> reach() const;

  /// Under the same language and standard. With another source it is a changed copy, which is our
  /// code and must harm nothing: it runs confined, and where the runner cannot confine it, it
  /// builds only if it has no `reach`. Precondition: it has a source.
  Program rebuilt(const Variant& variant) const;

  /// Whether the source as it is compiles with the lean header. Its builds learn that for each
  /// other.
  enum class LeanFit { unknown, fits, fails };
  std::atomic<LeanFit>& lean_fit() const { return *lean_fit_; }

  /// What the preprocessor of C or C++ makes of another source, with this build's macros.
  std::optional<std::string> preprocessed(std::string_view source) const;

  /// What GCC makes of a probe in C with these options, which then comes from the cache. Nothing if
  /// that fails. The first file is the source, and the others are its headers.
  std::optional<std::string> compiled_probe(const std::vector<GivenFile>& files,
                                            std::string_view options) const;

  /// The same build, which may change nothing outside its folder if the runner can see to that.
  Program confined() const;

  /// The same build.
  Program started_by(Command command) const;

  /// The words go just before its script or its class, where they win over the usual options.
  Program with_last_options(const std::vector<std::string>& words) const;

 private:
  struct Build {
    const SourceLanguage* language = nullptr;
    std::string standard;
    std::string source_name;
    std::string output;
    std::vector<CompilerMessage> messages;
    std::optional<Text> error;
    SharedFolder folder;
    Command command;
    int runtime_mb = 0;
    double seconds = 0;
  };

  struct NotBuilt {};
  Program(const Runner& runner, ProgramFile file, BuildOptions options, NotBuilt /*tag*/);

  /// If it builds in none of those that it may be in, the failure in the likeliest.
  Build build_in_any_language(const BuildOptions& options);

  /// Throws Error if the language's tools cannot build an empty program either.
  void require_working_toolchain() const;

  Build build_as(const SourceLanguage& language, const BuildOptions& options);
  /// Under the newest standard that works. If none does, the failure under the newest.
  Build newest_build(const Compiler& compiler, std::vector<std::string> standards);
  Build outcome_of(const Compiler& compiler, const std::string& standard, RunResult result) const;

  const Runner& runner_;
  ProgramFile file_;
  const char* code_page_ = code_page_of(file_.source.value_or(""));
  std::string text_ = decoded(file_.source.value_or(""), code_page_);
  BuildOptions options_;
  std::optional<Cache> cache_;
  Build build_;
  std::vector<Finding> findings_;
  bool is_confined_ = false;
  std::shared_ptr<std::atomic<LeanFit>> lean_fit_ = std::make_shared<std::atomic<LeanFit>>();
};

/// See Instruments::judged_batch_build.
struct BatchBuild {
  Program program;
  bool takes_arguments = false;
  std::vector<SourceFile> files{};  // that each batch needs in its folder
};

/// Empty for an executable.
SourceCode code_of(const Program& program);

/// Fills the options' cache for the preamble that most programs have. It compiles a source of our
/// own, so it needs no sandbox.
void precompile_usual_preamble(const Runner& runner, const BuildOptions& options,
                               const std::function<void()>& on_start);

}  // namespace plegma
