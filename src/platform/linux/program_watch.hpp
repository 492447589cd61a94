// Holds a running program to its limits, from inside its supervisor.
#pragma once

#include "util/core/stopwatch.hpp"
#include "platform/linux/file_tracer.hpp"
#include "platform/linux/process_tree.hpp"
#include "platform/linux/supervisor.hpp"

namespace plegma {

class ProgramWatch {
 public:
  static constexpr int kMillisecondsBetweenLooks = 5;

  /// `output` is the file that takes its standard output. A `workspace` is given only in a sandbox,
  /// and there its processes and its files are counted too.
  ProgramWatch(pid_t program, const SupervisorOrder& order, const char* output, FileTracer& tracer,
               Path workspace)
      : program_(program),
        limits_(order.limits),
        is_joined_(order.joining != SupervisorOrder::Joining::none),
        output_(output),
        tracer_(tracer),
        workspace_(std::move(workspace)),
        workspace_bytes_(order.workspace_bytes) {}

  /// Whether it has ended or broken a limit. To be called at least as often as a look is due.
  bool is_over();

  /// For a joined run, the sum of each few looks. Nothing in between.
  std::optional<Joint::Look> take_look();

  /// Once every descendant has been reaped.
  RunReport final_report() const;

 private:
  bool has_ended();
  void look();
  RunReport::Limit broken_limit(Usage usage) const;

  pid_t program_;
  RunLimits limits_;
  bool is_joined_;
  const char* output_;
  FileTracer& tracer_;
  Path workspace_;
  std::int64_t workspace_bytes_;
  RunReport report_;
  Stopwatch since_last_look_;
  Joint::Look untold_{0, true};
  int untold_looks_ = 0;
};

}  // namespace plegma
