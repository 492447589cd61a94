// Patterns for paths, as a shell has them. Windows has no fnmatch.
#pragma once

#include <string_view>

namespace plegma {

/// Whether it matches the path, or a folder that the path is in. It knows `?`, `*`, `[a-c]` and
/// `{a,b}`, none of which takes a '/', and `**`, which does. The time is the product of the
/// lengths.
bool matches_glob(std::string_view pattern, std::string_view path);

}  // namespace plegma
