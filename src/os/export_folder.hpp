// Saves a package as a folder.
#pragma once

#include <functional>

#include "export/package.hpp"
#include "os/files.hpp"

namespace plegma {

/// With `replace`, an earlier export at the path is replaced, and files added to it are kept.
void save_export(const Path& path, bool replace, const std::function<void(FileTree&)>& fill);

}  // namespace plegma
