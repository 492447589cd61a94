#include "platform/linux/program_watch.hpp"

#include <sys/stat.h>
#include <sys/wait.h>

#include <algorithm>
#include <csignal>

#include "platform/linux/confinement.hpp"

namespace plegma {
namespace {

using Limit = RunReport::Limit;

RunReport::Crash crash_of(int signal) {
  using Crash = RunReport::Crash;
  switch (signal) {
    case 0:
      return Crash::none;
    case SIGSEGV:
    case SIGBUS:
      return Crash::bad_address;
    case SIGILL:
      return Crash::bad_instruction;
    case SIGFPE:
      return Crash::arithmetic;
    case SIGABRT:
      return Crash::aborted;
    default:
      return Crash::other;
  }
}

/// How much of the time since the last look is held against the program as sleep.
double sleep_in(double seconds, Activity activity) {
  // A look that comes late, on a busy or a suspended machine, tells nothing of the time before it.
  constexpr double kLongestGap = 0.05;
  // A slow disk is not the program's fault, but nothing may be held up for ever.
  constexpr double kShareIfHeldUp = 0.05;
  if (activity == Activity::ready || activity == Activity::reading) return 0;
  return std::min(seconds, kLongestGap) * (activity == Activity::asleep ? 1 : kShareIfHeldUp);
}

}  // namespace

bool ProgramWatch::is_over() {
  if (has_ended()) return true;
  if (1000 * since_last_look_.seconds() >= kMillisecondsBetweenLooks) look();
  return report_.broken != Limit::none;
}

std::optional<Joint::Look> ProgramWatch::take_look() {
  constexpr int kLooksInOne = 3;
  if (!is_joined_ || untold_looks_ < kLooksInOne) return std::nullopt;
  untold_looks_ = 0;
  return std::exchange(untold_, {0, true});
}

RunReport ProgramWatch::final_report() const {
  const Usage total = usage_of_reaped();
  RunReport report = report_;
  report.cpu_seconds = total.cpu_seconds;
  report.system_seconds = total.system_seconds;
  report.memory_kb = std::max(report.memory_kb, total.memory_kb);
  if (report.broken == Limit::none) report.broken = broken_limit(total);
  if (report.broken == Limit::none && !workspace_.empty() &&
      has_outgrown_workspace(workspace_, workspace_bytes_))
    report.broken = Limit::file_size;
  return report;
}

// Also reaps the orphans that have ended, and serves the tracer.
bool ProgramWatch::has_ended() {
  constexpr int kMostEvents = 256;  // so that a traced program cannot put off the next look
  for (int event = 0; event < kMostEvents; ++event) {
    int status = 0;
    const pid_t process = waitpid(-1, &status, WNOHANG | __WALL);
    if (process <= 0) break;
    if (WIFSTOPPED(status)) {
      tracer_.resume(process, status);
    } else if (process == program_) {
      report_.signal = WIFSIGNALED(status) ? WTERMSIG(status) : 0;
      report_.crash = crash_of(report_.signal);
      report_.exit_status = WIFEXITED(status) ? WEXITSTATUS(status) : 0;
      return true;
    }
  }
  return false;
}

void ProgramWatch::look() {
  const bool is_confined = !workspace_.empty();
  auto [usage, activity, threads] = look_at_descendants(limits_.memory_kb, is_confined);
  usage.cpu_seconds += usage_of_reaped().cpu_seconds;
  if (is_joined_ && activity == Activity::asleep) activity = cause_of_sleep(is_confined);
  report_.seconds_asleep += sleep_in(since_last_look_.seconds(), activity);
  untold_ = {usage.cpu_seconds + report_.seconds_asleep,
             untold_.is_waiting && activity == Activity::reading};
  ++untold_looks_;
  since_last_look_ = {};
  report_.memory_kb = std::max(report_.memory_kb, usage.memory_kb);
  report_.broken = broken_limit(usage);
  if (report_.broken == Limit::none && untold_.seconds_used > limits_.wall_seconds)
    report_.broken = Limit::sleep;
  if (is_confined && has_outgrown_workspace(workspace_, workspace_bytes_))
    report_.broken = Limit::file_size;
  if (is_confined && threads > kMostProcesses) report_.broken = Limit::processes;
}

Limit ProgramWatch::broken_limit(Usage usage) const {
  struct stat output {};
  if (usage.memory_kb > limits_.memory_kb) return Limit::memory;
  if (stat(output_, &output) == 0 && output.st_size > limits_.file_bytes) return Limit::file_size;
  return usage.cpu_seconds > limits_.cpu_seconds ? Limit::time : Limit::none;
}

}  // namespace plegma
