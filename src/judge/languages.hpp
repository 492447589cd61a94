// The languages that a student's program may be in, and their commands.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "judge/runner.hpp"

namespace plegma {

/// Commands are split at spaces before the names in braces are filled in.
struct SourceLanguage {
  enum class Kind { cpp, c, python, java, pascal };

  Kind kind;
  std::string_view extensions;      // in lower case
  std::string_view package;         // Debian's name for its tools
  std::string_view compile;         // runs in the folder that holds a copy of the source
  std::string_view run;             // reaches that folder as ../..
  std::string_view version_option;  // of both those tools
  std::string_view standards{};     // the default, and then ever older ones
};

/// The C++ command, for a header: with other options, the compiler would not use the result.
constexpr std::string_view kPrecompileCommand =
    "g++ -O2 -std={standard} -DONLINE_JUDGE -DEVAL -x c++-header";

struct SourceFile {
  std::string name;
  std::string text;
};

struct ProgramFile {
  Path path;                             // absolute
  std::optional<std::string> source;     // none for an executable
  std::vector<SourceFile> companions{};  // its other files, which are put beside it
  /// Sources that may be parts of it. They are compiled only if it cannot do without them.
  std::vector<SourceFile> spare_units{};
};

/// Those of its companions that its compiler must be given by name.
std::vector<std::string> other_units_of(const ProgramFile& file);

bool is_source_file(const Path& file);
bool is_pypy(const Path& interpreter);

/// The languages that the file may be in, likeliest first. Only ".C" leaves any doubt.
std::vector<const SourceLanguage*> languages_of(const ProgramFile& file);

/// The compiler's name for a standard written as "c++17", "GNU++17" or "17", if the language has
/// standards with such names.
std::optional<std::string> standard_named(std::string_view name, const SourceLanguage& language);

/// "gnu++17" is "C++17".
std::string title_of_standard(std::string_view standard);

/// The interpreter itself, where `python` is a launcher such as pyenv's.
Path real_python(const Runner& runner, const Path& python);

}  // namespace plegma
