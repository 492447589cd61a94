#include "model/assumptions.hpp"

#include "util/quantities.hpp"

namespace plegma {

Assumption assumed_points() {
  return {
      assumed_part::kPoints,
      say({"The problem states no points, so equal ones are assumed for its subtasks. To state "
           "them, put `subtasks` in problem.yaml.",
           "Το πρόβλημα δεν ορίζει βαθμούς, οπότε θεωρούνται ίσοι για τα υποπροβλήματά του. Για "
           "να τους ορίσεις, βάλε `subtasks` στο problem.yaml."})};
}

Assumption assumed_time_limit(double seconds) {
  return {
      assumed_part::kTimeLimit,
      say({"The problem states no time limit, so {0} s is assumed. To state it, put "
           "`time_limit` under `limits` in problem.yaml.",
           "Το πρόβλημα δεν ορίζει χρονικό όριο, οπότε θεωρείται {0} s. Για να το ορίσεις, βάλε "
           "`time_limit` κάτω από το `limits` στο problem.yaml."},
          decimal(seconds))};
}

Assumption assumed_memory_limit(int memory_mb) {
  return {
      assumed_part::kMemoryLimit,
      say({"The problem states no memory limit, so {0} MB is assumed. To state it, put "
           "`memory` under `limits` in problem.yaml.",
           "Το πρόβλημα δεν ορίζει όριο μνήμης, οπότε θεωρείται {0} MB. Για να το ορίσεις, βάλε "
           "`memory` κάτω από το `limits` στο problem.yaml."},
          memory_mb)};
}

}  // namespace plegma
