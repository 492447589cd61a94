// A program as files, before it is built.
#pragma once

#include "languages/language.hpp"

namespace plegma {

struct ProgramFile {
  Path path;                             // absolute
  std::optional<std::string> source;     // none for an executable
  std::vector<SourceFile> companions{};  // its other files, which are put beside it
  /// Sources that may be parts of it. They are compiled only if it cannot do without them.
  std::vector<SourceFile> spare_units{};
  std::string given_path{};  // as the user typed it, if they did
  SourceFiles grader{};      // the problem's own files, which are built with it
};

/// Likeliest first; none for an executable.
std::vector<const SourceLanguage*> languages_of(const ProgramFile& file);

/// Those of its companions that its compiler must be given by name.
std::vector<std::string> other_units_of(const ProgramFile& file, const SourceLanguage& language);

/// Without UTF-16 or a byte-order mark, which not every compiler reads.
std::string read_source(const Path& file);

/// The bytes that its compiler is given. Throws Error if they must be UTF-8, and cannot be made so.
std::string as_compiled(const SourceFile& file, const SourceLanguage& language);

/// Throws Error if the file is neither a source file that can be read nor an executable.
ProgramFile open_program(const Path& file);

}  // namespace plegma
