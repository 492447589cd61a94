// Opens the program that a user named.
#pragma once

#include "judge/languages.hpp"

namespace plegma {

/// Throws Error if the file is neither a source file that can be read nor an executable.
ProgramFile open_program(const Path& file);

}  // namespace plegma
