// Opens the program that a user named.
#pragma once

#include "judge/languages.hpp"

namespace plegma {

/// Without UTF-16 or a byte-order mark, which not every compiler reads.
std::string read_source(const Path& file);

/// Throws Error if the file is neither a source file that can be read nor an executable.
ProgramFile open_program(const Path& file);

}  // namespace plegma
