// Makes the inputs and the answers that a package leaves out, from its own generators and its main
// solution. They are kept in the cache, so the package never changes.
#pragma once

#include "jury/jury.hpp"

namespace plegma {

/// Carries out the layout's recipes, and makes its answers, unless that has been done before. Both
/// lists are then empty. `progress` is never called by two threads at once, and may throw to stop.
void make_missing_files(const Folder& folder, Layout& layout, const Jury& jury,
                        const std::function<void(const Text& state)>& progress);

}  // namespace plegma
