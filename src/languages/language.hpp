// All that Plegma knows of a programming language. Each has one file here, NAME_language.cpp, which
// the build finds by that name. No other folder asks which language a program is in.
#pragma once

#include <optional>
#include <span>

#include "languages/edit_rules.hpp"
#include "languages/reports/fault.hpp"
#include "languages/source_code.hpp"
#include "model/finding.hpp"
#include "platform/runner.hpp"

namespace plegma {

class Program;

/// Commands are split at spaces before the names in braces are filled in.
struct Toolchain {
  std::string_view extensions;       // in lower case
  std::string_view package;          // Debian's name for its tools
  std::string_view windows_package;  // and winget's
  std::string_view compile;          // runs in the folder that holds a copy of the source
  std::string_view run;  // finds that folder at {build}; empty if the result is an executable
  std::string_view version_option;     // of both those tools
  std::string_view standards{};        // the default, and then ever older ones
  std::string_view newest_standard{};  // for a jury's program that needs it
  std::string_view define{};           // the compiler's option that defines a macro
  std::string_view empty_program{};    // if it does not compile either, the machine is at fault
  int slowness = 0;                    // of several jury solutions, the lowest is the reference
};

/// What a diagnosis has to allow for.
struct LanguageTraits {
  std::string_view fast_input;
  std::string_view fast_output;
  std::string_view read_file;  // makes the file {0} standard input
  std::string_view write_file;
  bool may_end_without_return = false;  // if the value is not used, so no check catches it
  bool returns_by_assignment = false;   // so a missing result is an unset variable
  bool uses_c_library = false;          // so `nm` shows its calls, and its compiler is GCC
};

/// The words by which a source uses files and other programs. `reach_of` reads them.
struct FileRules {
  std::string_view path_calls;          // functions and types that take a file's name
  std::string_view with_path_second{};  // those of them that take it as their second argument
  std::string_view path_sources;        // words that can give the name of a place elsewhere
  std::string_view outside_calls;       // functions that start a program, or leave the folder
  std::string_view outside_names{};     // words that do so in any use
  /// The libraries that have no other way out. If empty, any that is not beside the source.
  std::string_view harmless_modules{};
};

struct SourceNames {
  std::string file;        // that its compiler must be given
  std::string main_class;  // if it is started by one
};

/// A file that a source includes or imports, by its path from the source's folder. It may not
/// exist.
struct NamedFile {
  std::string path;
  std::optional<std::size_t> offset{};  // in the source, if the path stands there as it is
};

struct CheckOptions {
  bool is_optimised = false;
  std::optional<std::string> source{};  // in place of the student's
  bool checks_library_rules = true;     // such as that a searched range is sorted
};

class SourceLanguage {
 public:
  SourceLanguage(const Toolchain& tools, const Syntax& lexical, const LanguageTraits& habits,
                 const EditRules& editing, const FileRules& files)
      : toolchain(tools), syntax(lexical), traits(habits), edit_rules(editing), file_rules(files) {}
  SourceLanguage(const SourceLanguage&) = delete;
  SourceLanguage& operator=(const SourceLanguage&) = delete;
  virtual ~SourceLanguage() = default;

  const Toolchain toolchain;
  const Syntax syntax;
  const LanguageTraits traits;
  const EditRules edit_rules;
  const FileRules file_rules;

  bool is_native() const { return toolchain.run.empty(); }
  bool is_interpreted() const { return toolchain.run.starts_with("{python}"); }

  // Compiling and running.

  /// 0 if the file is not in this language. Of several languages, the highest is tried first.
  virtual int likelihood(const Path& file, std::string_view source) const;

  /// False for a dialect that Plegma does not judge.
  virtual bool is_supported(std::string_view /*source*/) const { return true; }

  /// Other compilers take bytes, as on a real judge.
  virtual bool needs_utf8(std::string_view /*source*/) const { return false; }

  virtual SourceNames names_for(const Path& file, std::string_view source) const;

  /// What its virtual machine needs before the program does anything.
  virtual int runtime_mb(const Path& /*interpreter*/) const { return 0; }

  /// The start of the source, if that is slow to compile and can be precompiled.
  virtual std::optional<std::string> preamble(std::string_view /*source*/) const {
    return std::nullopt;
  }

  /// Options that shorten the compilation of this source, and do not change the program.
  virtual std::string_view options_to_compile_sooner(std::string_view /*source*/) const {
    return "";
  }

  /// What makes its tools behave on Windows as they do on a judge.
  virtual std::string_view compile_options_on_windows(std::string_view /*source*/) const {
    return "";
  }
  virtual std::vector<std::string> run_options_on_windows(std::string_view /*source*/,
                                                          int /*memory_mb*/) const {
    return {};
  }

  // Programs of several files.

  virtual bool has_entry_point(const SourceCode& code) const = 0;
  virtual std::vector<NamedFile> files_named_by(const SourceCode& /*code*/) const { return {}; }

  /// Whether its compiler must be given a program's other sources, and does not find them itself.
  virtual bool takes_units() const { return false; }

  /// The name under which to compile another source with the program, if it may be a part of it.
  virtual std::optional<Path> unit_name(const Path& file, const SourceCode& unit,
                                        const SourceCode& program) const;

  // Other builds, for a diagnosis. One that fails has a compile error, and must not be run.

  /// Stops at its first fault, and reports it.
  virtual Program checked_build(const Program& program, const CheckOptions& options) const = 0;
  /// Whether `checks_library_rules` makes a difference to that build.
  virtual bool has_debug_mode(const Program& /*program*/) const { return false; }
  virtual std::optional<Fault> fault_in(const RunResult& run,
                                        std::string_view source_name) const = 0;

  /// Writes samples of its stack to kSamplesFile.
  virtual Program sampled_build(const Program& program, bool is_optimised) const = 0;

  /// Of native code: unoptimised, with its lines and its symbols, and with many warnings on.
  virtual Program plain_build(const Program& program) const;

  /// Of a changed source, as it would be judged.
  virtual Program edited_build(const Program& program, std::string source) const;
  /// Of a source with switches. It runs a batch of jobs, as diagnosis/mutants.cpp describes.
  virtual Program batch_build(const Program& program, std::string source) const = 0;

  // Putting a fault into words.

  /// If one report stands for a wrong index and for an overflow: a source in which nothing
  /// overflows.
  virtual std::optional<std::string> with_wide_integers(const SourceCode& /*code*/) const {
    return std::nullopt;
  }

  virtual bool is_intended(const Fault& /*fault*/, const SourceCode& /*code*/) const {
    return false;
  }

  /// Of several things indexed on a line, whether the one so declared could have had this fault.
  virtual bool may_be_culprit(const Fault& fault, std::string_view declaration) const;

  /// In place of the usual words.
  virtual std::optional<Text> describe(const Fault& /*fault*/) const { return std::nullopt; }

  /// `said` is all that the compiler says of the name.
  virtual std::optional<Text> advice_on_unknown_name(std::string_view /*name*/,
                                                     std::string_view /*said*/) const {
    return std::nullopt;
  }

  virtual bool starts_a_process(const SourceCode& code, std::size_t place) const = 0;

  /// Why else a real judge would refuse the token at this place.
  virtual std::optional<Text> objection_to(const SourceCode& /*code*/,
                                           std::size_t /*place*/) const {
    return std::nullopt;
  }

  /// What has compiled on Windows, and would mean something else on a judge, or nothing.
  virtual std::vector<Finding> objections_on_windows(const SourceCode& /*code*/) const {
    return {};
  }
};

constexpr std::string_view kSamplesFile = "plegma.samples";

std::span<const SourceLanguage* const> all_languages();

/// Likeliest first. Only a name such as "A.C" leaves any doubt.
std::vector<const SourceLanguage*> languages_of(const Path& file, std::string_view source);

bool is_source_file(const Path& file);

/// A file of no language, such as a header, is read as C++.
SourceCode code_of(const Path& file, std::string text);

/// The compiler's name for a standard written as "c++17", "GNU++17" or "17", if the language has
/// standards with such names.
std::optional<std::string> standard_named(std::string_view name, const SourceLanguage& language);

/// Whether any of the languages has that standard.
bool has_standard(std::span<const SourceLanguage* const> languages, std::string_view name);

/// "gnu++17" is "C++17".
std::string title_of_standard(std::string_view standard);

/// A file of probes/, which a diagnosis adds to a student's program.
GivenFile probe(std::string_view name);

/// A piece of the student's code, for a message.
std::string as_code(std::string_view text);

}  // namespace plegma
