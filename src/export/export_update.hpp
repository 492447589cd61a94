// Brings an earlier export up to date where it stands, file by file.
//
// The folder itself and the user's files in it are never moved or copied, so they keep their
// owners, permissions and times. If the process is killed at any point, the same update can be run
// again.
#pragma once

#include <optional>
#include <set>
#include <string>
#include <vector>

#include "formats/set_aside.hpp"

namespace plegma {

/// The paths of the export's own files. Nothing, if the folder is no export.
std::optional<std::set<std::string>> record_of(const Path& folder);

/// Moves the files of `fresh`, a whole export on the same disk, into `folder`, and uses the folder
/// above `fresh` for scratch. Throws Error before it changes anything if a file of the user's is in
/// the way.
std::vector<SetAside> update_export(const Path& folder, const Path& fresh);

}  // namespace plegma
