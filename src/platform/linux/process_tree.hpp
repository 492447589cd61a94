// The descendants of this process, as /proc shows them.
#pragma once

#include <cstddef>
#include <cstdint>

namespace plegma {

struct Usage {
  double cpu_seconds = 0;
  std::int64_t memory_kb = 0;
  double system_seconds = 0;  // part of the CPU time; known only of what has ended
};

/// What the most active of some threads is doing.
enum class Activity {
  asleep,
  reading,  // asleep until input comes; only `cause_of_sleep` tells the two apart
  held_up,  // by the disk, or by a tracer
  ready,    // on a processor, or waiting for one
};

struct TreeState {
  Usage usage;
  Activity activity = Activity::asleep;
  std::int64_t threads = 0;
};

/// The total over the living descendants, with the time of the children that they have reaped.
/// Pages that they share count once. That is slow to find out, so it is done only where it changes
/// the figure much, or decides whether it is above `memory_limit_kb`. In a sandbox with too many
/// processes it only counts them.
TreeState look_at_descendants(std::int64_t memory_limit_kb, bool is_sandboxed);

/// For descendants that were all asleep a moment ago. Where the system hides their calls, they are
/// taken to be reading.
Activity cause_of_sleep(bool is_sandboxed);

/// The total time and the largest peak over the descendants that this process has reaped.
Usage usage_of_reaped();

/// From now on, the orphans among the descendants become children, so that none is lost from sight.
void adopt_orphans();

void kill_and_reap_descendants();

}  // namespace plegma
