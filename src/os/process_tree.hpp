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

/// From now on, the orphans among the descendants become children, so that none is lost from sight.
void adopt_orphans();

void kill_and_reap_descendants();

}  // namespace plegma
