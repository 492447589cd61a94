// Plegma's side of a run: starts a supervisor, and waits for its reply.
#pragma once

#include "platform/bubblewrap.hpp"

namespace plegma {

struct RunPaths {
  Path folder;
  Path input;
  Path output;  // empty if standard output joins standard error
};

struct SupervisedRun {
  int start_error;   // an errno, if the program never ran
  RunResult result;  // its report, its errors and its missing files
};

/// Throws Interrupted if an InterruptionGuard notes a signal.
SupervisedRun run_supervised(const RunRequest& request, const RunPaths& paths,
                             const Bubblewrap* sandbox);

}  // namespace plegma
