// Saves a package as a folder.
#pragma once

#include <functional>

#include "export/export_update.hpp"
#include "export/package.hpp"

namespace plegma {

/// A new folder appears whole or not at all. With `replace`, an empty folder or an earlier export
/// at the path is updated where it stands. Returns the edited files that had to make way.
std::vector<SetAside> save_export(const Path& path, bool replace,
                                  const std::function<void(FileTree&)>& fill);

}  // namespace plegma
