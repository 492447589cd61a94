// Reads the log of a traced run. It takes any bytes, as the program could have written them.
#pragma once

#include <set>

#include "tracing/trace.hpp"

namespace plegma {

constexpr std::string_view kTraceLog = "plegma.trace";
/// Where it records no steps, a probe reports its progress this often.
constexpr std::int64_t kStepsBetweenCounts = 500;

struct TraceLog {
  struct Count {
    std::int64_t steps;
    std::size_t printed;  // bytes
  };

  Trace trace;
  std::set<int> lines_run;
  std::vector<Count> counts;  // from the steps that were not recorded
  bool was_stopped = false;   // at the last step that it was allowed
};

/// `output` has the bytes as they were written. Offsets in the result do not count a CR before a
/// LF.
TraceLog read_trace_log(std::string_view log, std::string_view input, std::string_view output);

}  // namespace plegma
