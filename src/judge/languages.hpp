// The languages that a student's program may be in, and their commands.
#pragma once

#include <string_view>

#include "judge/runner.hpp"

namespace plegma {

/// Commands are split at spaces before the names in braces are filled in.
struct SourceLanguage {
  std::string_view extensions;
  std::string_view package;  // Debian's name for it
  std::string_view compile;  // runs in the folder that holds a copy of the source
  std::string_view run;      // runs one folder below that
  int runtime_mb;            // that its runtime may use on top of the memory limit
};

/// Null if the name is not that of a source file.
const SourceLanguage* language_of(const Path& file);

}  // namespace plegma
