// On Linux a run's stack is as large as its memory. Windows takes the size from the executable,
// which usually says 1 or 2 MB, so there the file is changed. Elsewhere these do nothing.
#pragma once

#include "platform/runner.hpp"

namespace plegma {

/// For a program that Plegma has just built.
void enlarge_stack(const Path& executable, int memory_mb);

struct ReadyExecutable {
  Command command;
  SharedFolder build_folder{};
};

/// For one of the user's, which is never changed: it is a copy that runs.
ReadyExecutable with_large_stack(const Path& executable, int memory_mb);

}  // namespace plegma
