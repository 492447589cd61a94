// All that Plegma knows of a programming language. Each has one file here, NAME_language.cpp, which
// the build finds by that name. No other folder asks which language a program is in.
#pragma once

#include <optional>
#include <span>

#include "languages/advice.hpp"
#include "languages/instruments.hpp"
#include "model/finding.hpp"
#include "model/source_file.hpp"

namespace plegma {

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
  std::string_view preprocess{};       // its options that only expand the macros of standard input
  std::string_view empty_program{};    // if it does not compile either, the machine is at fault
  bool takes_units = false;  // its compiler must be given a program's other sources by name
  int slowness = 0;          // of several jury solutions, the lowest is the reference
};

/// What a diagnosis has to allow for.
struct LanguageTraits {
  std::string_view fast_input;
  std::string_view fast_output;
  std::string_view flush;
  std::string_view read_file;  // makes the file {0} standard input
  std::string_view write_file;
  bool may_end_without_return = false;  // if the value is not used, so no check catches it
  bool uses_c_library = false;          // so `nm` shows its calls, and its compiler is GCC
};

struct SourceNames {
  std::string file;        // that its compiler must be given
  std::string main_class;  // if it is started by one
  /// The file that brings in all the rest. It is a grader's, if that includes or imports the
  /// source.
  std::string entry = file;
};

/// A file that a source includes or imports, by its path from the source's folder. It may not
/// exist.
struct NamedFile {
  std::string path;
  std::optional<std::size_t> offset{};  // in the source, if the path stands there as it is
};

/// The one object of a class that has no state.
template <class Stateless>
const Stateless& the_only() {
  static const Stateless object;
  return object;
}

/// How to compile and run a language. What only a diagnosis needs is in `instruments` and `advice`.
class SourceLanguage {
 public:
  SourceLanguage(const Toolchain& tools, Syntax lexical, const LanguageTraits& habits,
                 const EditRules& editing, const FileRules& files, const Instruments& builds,
                 const Advice& words);
  SourceLanguage(const SourceLanguage&) = delete;
  SourceLanguage& operator=(const SourceLanguage&) = delete;
  virtual ~SourceLanguage() = default;

  const Toolchain toolchain;
  const Syntax syntax;
  const LanguageTraits traits;
  const Instruments& instruments;
  const Advice& advice;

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

  /// The name under which to compile another source with the program, if it may be a part of it.
  virtual std::optional<Path> unit_name(const Path& file, const SourceCode& unit,
                                        const SourceCode& program) const;
};

std::span<const SourceLanguage* const> all_languages();

/// Likeliest first. Only a name such as "A.C" leaves any doubt.
std::vector<const SourceLanguage*> languages_of(const Path& file, std::string_view source);

bool is_source_file(const Path& file);

/// A file of no language, such as a header, is read as C++.
SourceCode code_of(const Path& file, std::string text);

/// Precondition: the code has the syntax of one of `all_languages()`.
const SourceLanguage& language_of(const SourceCode& code);

/// The compiler's name for a standard written as "c++17", "GNU++17" or "17", if the language has
/// standards with such names.
std::optional<std::string> standard_named(std::string_view name, const SourceLanguage& language);

/// Whether any of the languages has that standard.
bool has_standard(std::span<const SourceLanguage* const> languages, std::string_view name);

/// "gnu++17" is "C++17".
std::string title_of_standard(std::string_view standard);

}  // namespace plegma
