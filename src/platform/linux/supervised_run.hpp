// Plegma's side of a run: starts a supervisor, and waits for its reply.
#pragma once

#include "platform/linux/bubblewrap.hpp"

namespace plegma {

/// As Launcher::launch. `sandbox` may be null.
RunResult run_supervised(const RunRequest& request, const RunPaths& paths,
                         const Bubblewrap* sandbox);

}  // namespace plegma
