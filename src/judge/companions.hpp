// The other files of a program: the headers, modules and units that it names, at any depth.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "judge/languages.hpp"

namespace plegma {

/// Gives the text at a path from the program's folder, which may start with "..", if there is one.
using ReadNeighbour = std::function<std::optional<std::string>(const Path& path)>;

/// Adds what the program and its spare units name. A header from outside the program's folder is
/// brought into it, and the lines that include it are changed to match.
void add_companions(ProgramFile& program, const ReadNeighbour& read);

/// The paths, from the file's own folder, that its lines include or import. Not all of them exist.
std::vector<std::string> paths_named_by(const Path& file, std::string_view source);

/// Whether a program could start in this file.
bool has_entry_point(const Path& file, std::string_view source);

}  // namespace plegma
