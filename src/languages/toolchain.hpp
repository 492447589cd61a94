// What a program's behaviour depends on, for the keys of stored results.
#pragma once

#include <string>

#include "languages/program_file.hpp"
#include "platform/runner.hpp"

namespace plegma {

/// Changes with the name or the text of any of the program's files.
std::string digest_of(const ProgramFile& file);

/// Changes when a tool that builds or runs the program is upgraded, replaced or removed.
std::string toolchain_of(const ProgramFile& file, const Runner& runner,
                         const std::string& python = "python3");

}  // namespace plegma
