// The descendants of this process, as /proc shows them.
#pragma once

#include <cstdint>

namespace plegma {

struct Usage {
  double cpu_seconds = 0;
  std::int64_t memory_kb = 0;
};

/// The total over the living descendants, with the time of the children that they have reaped.
Usage usage_of_descendants();

/// The total time and the largest peak over the descendants that this process has reaped.
Usage usage_of_reaped();

/// Precondition: this process is a subreaper, so that orphans become its children.
void kill_and_reap_descendants();

}  // namespace plegma
