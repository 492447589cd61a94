// Each run has a supervisor: a fresh copy of Plegma that starts the program and watches it.
//
// A child's peak memory starts from its parent's size, so the parent must be small. The supervisor
// also adopts every orphan of the program, so that none can outlive the run.
//
// It reads one SupervisorOrder from standard input, and stops the program if that input closes,
// which it does even when Plegma is killed. While a joined run lasts, it writes SupervisorLooks.
// At the end it writes one SupervisorReport; then each missing file, as a byte for its use, its
// name and a zero byte; then the program's standard error.
#pragma once

#include <span>
#include <string_view>

#include "platform/runner.hpp"

namespace plegma {

/// As argv[0], this makes Plegma a supervisor. The folder, input, output and command follow.
constexpr std::string_view kSupervisorName = "plegma-supervisor";
/// The same in a sandbox, where it first does what confinement.hpp describes.
constexpr std::string_view kSandboxedSupervisorName = "/proc/self/fd/./3";

/// The descriptors at which the supervisor of a joined run finds its pipes.
constexpr int kJointInput = 4;
constexpr int kJointOutput = 5;

struct SupervisorOrder {
  enum class Joining { none, as_streams, by_name };

  RunLimits limits;
  std::int64_t workspace_bytes;  // in a sandbox
  std::size_t variables;         // how many NAME=VALUE come before the command
  bool notes_missing_files;
  bool confines_writes;
  Joining joining;
};

struct SupervisorLook {
  static constexpr char kMark = '\xFF';  // with which neither a report nor any text starts

  char mark = kMark;
  Joint::Look look{};
};

struct SupervisorReport {
  char mark = 'R';
  int start_error = 0;     // an errno, if the program never ran
  int missing_files = -1;  // how many follow; -1 if they were not noted
  RunReport run;
};

int supervise(std::span<char*> arguments);

}  // namespace plegma
