// The other files of a program: the headers, modules and units that it names, at any depth.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "languages/program_file.hpp"

namespace plegma {

/// Gives the text at a path from the program's folder, which may start with "..", if there is one.
using ReadNeighbour = std::function<std::optional<std::string>(const Path& path)>;

/// Adds what the program and its spare units name. A header from outside the program's folder is
/// brought into it, and the lines that include it are changed to match.
void add_companions(ProgramFile& program, const ReadNeighbour& read);

}  // namespace plegma
