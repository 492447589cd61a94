// Turns Ctrl-C and its kin into an exception, so that destructors remove processes and files.
#pragma once

namespace plegma {

/// A signal asked the program to end, or its reader has gone. Whoever catches this last has let
/// the destructors clean up, and should now die quietly of that signal.
struct Interrupted {
  static constexpr int kClosedPipe = 13;  // SIGPIPE

  int signal;
};

/// While one lives, such a signal is only noted, and long work must call `throw_if_interrupted`.
/// If none does within seconds, the process ends without its clean-up.
class InterruptionGuard {
 public:
  InterruptionGuard();
  InterruptionGuard(const InterruptionGuard&) = delete;
  InterruptionGuard& operator=(const InterruptionGuard&) = delete;
  ~InterruptionGuard();
};

/// Makes a closed pipe and an oversize file failed writes, which get a message or a clean-up.
void ignore_write_signals();

/// Ends this process as the signal would have.
void die_of(const Interrupted& interruption);

bool is_interrupted();

/// Throws Interrupted if a signal was noted.
void throw_if_interrupted();

}  // namespace plegma
