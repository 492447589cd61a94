// The file that the Greek olympiad's archive keeps beside each problem's programs:
//
//     TASK(
//        input_file = "hotel.in",
//        output_file = "hotel.out",
//        time_limit = 1,
//        mem_limit = 64,
//        uses_stdio,
//        ...
#pragma once

#include "formats/contents.hpp"
#include "model/problem.hpp"

namespace plegma {

constexpr const char* kTaskName = "TASK";

struct TaskFile {
  IoFiles files;
  std::optional<double> seconds;
  std::optional<int> memory_mb;
};

/// Empty if the folder has none. Throws Error, with its line, for a value that cannot be used.
TaskFile read_task_file(const Contents& contents);

}  // namespace plegma
