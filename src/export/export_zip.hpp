// Saves a package as a zip file.
#pragma once

#include <functional>

#include "export/package.hpp"
#include "platform/files.hpp"

namespace plegma {

/// As `save_file` does. The package can have no links.
void save_zip(const Path& path, bool replace, const std::function<void(FileTree&)>& fill);

}  // namespace plegma
