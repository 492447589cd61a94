// Holds a running program to its limits, from inside its supervisor.
#pragma once

#include "util/core/stopwatch.hpp"
#include "platform/linux/file_tracer.hpp"
#include "platform/linux/process_tree.hpp"

namespace plegma {

class ProgramWatch {
 public:
  static constexpr int kMillisecondsBetweenLooks = 5;

  /// `output` is the file that takes its standard output. A `workspace` is given only in a sandbox,
  /// and there its processes and its files are counted too.
  ProgramWatch(pid_t program, const RunLimits& limits, const char* output, FileTracer& tracer,
               Path workspace, std::int64_t workspace_bytes)
      : program_(program),
        limits_(limits),
        output_(output),
        tracer_(tracer),
        workspace_(std::move(workspace)),
        workspace_bytes_(workspace_bytes) {}

  /// Whether it has ended or broken a limit. To be called at least as often as a look is due.
  bool is_over();

  /// Once every descendant has been reaped.
  RunReport final_report() const;

 private:
  bool has_ended();
  void look();
  RunReport::Limit broken_limit(Usage usage) const;

  pid_t program_;
  RunLimits limits_;
  const char* output_;
  FileTracer& tracer_;
  Path workspace_;
  std::int64_t workspace_bytes_;
  RunReport report_;
  Stopwatch since_last_look_;
};

}  // namespace plegma
