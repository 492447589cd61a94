// Runs a program under limits, with no shell. This is not a sandbox.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "tools/files.hpp"

namespace plegma {

struct RunLimits {
  double cpu_seconds;
  double wall_seconds;
  std::int64_t memory_kb;
  std::int64_t file_bytes;  // for each file that it writes
};

struct RunRequest {
  std::vector<std::string> command;  // the first is a path; PATH is not searched
  Path folder;                       // its working folder, and its TMPDIR
  Path input;
  Path output;  // if empty, standard output goes with standard error
  RunLimits limits;
};

/// Time and memory cover the program and all its descendants, and nothing else.
struct RunReport {
  enum class Stopped { no, time, wall_clock, memory, file_size };

  int start_error = 0;  // an errno, if it never ran
  Stopped stopped = Stopped::no;
  int exit_status = 0;
  int signal = 0;
  double cpu_seconds = 0;
  std::int64_t memory_kb = 0;
};

struct RunResult {
  RunReport report;
  std::string errors;  // standard error; only its beginning and its end if it is long
};

/// When this returns or throws, no process that it started is left.
/// Throws Interrupted if an InterruptionGuard notes a signal.
RunResult run_process(const RunRequest& request);

/// Searches PATH.
std::optional<Path> find_program(std::string_view name);

}  // namespace plegma
