#include "os/supervisor.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/signalfd.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <chrono>
#include <csignal>
#include <cstring>

#include "os/file_streams.hpp"
#include "os/huge_memory.hpp"
#include "os/process_tree.hpp"

namespace plegma {
namespace {

using Clock = std::chrono::steady_clock;
using Limit = RunReport::Limit;

struct Job {
  const char* folder;
  const char* input;
  const char* output;
  char** command;
  RunLimits limits;
};

struct Pipe {
  Pipe() {
    std::array<int, 2> ends{-1, -1};
    if (pipe2(ends.data(), O_CLOEXEC) != 0) _exit(EXIT_FAILURE);
    reading = FileHandle(ends[0]);
    writing = FileHandle(ends[1]);
  }
  FileHandle reading;
  FileHandle writing;
};

void set_limit(int resource, rlim_t wanted) {
  rlimit limit{};
  getrlimit(resource, &limit);
  limit.rlim_cur = std::min(wanted, limit.rlim_max);
  setrlimit(resource, &limit);
}

/// Runs in the child. Returns only if the program cannot start, with `errno` set.
void become_program(const Job& job, int errors) {
  setpgid(0, 0);
  prctl(PR_SET_PDEATHSIG, SIGKILL);
  for (int signal = 1; signal < NSIG; ++signal) std::signal(signal, SIG_DFL);
  sigset_t none;
  sigemptyset(&none);
  sigprocmask(SIG_SETMASK, &none, nullptr);
  set_limit(RLIMIT_CORE, 0);
  // The stack counts as memory, and has no limit of its own.
  set_limit(RLIMIT_STACK, RLIM_INFINITY);
  set_limit(RLIMIT_FSIZE, static_cast<rlim_t>(job.limits.file_bytes) + 1);
  trap_impossible_allocations();
  setenv("TMPDIR", job.folder, 1);

  // Files, not pipes: no amount of input or output, read or unread, can block anything.
  const int input = open(job.input, O_RDONLY | O_CLOEXEC);
  const int output =
      *job.output == 0 ? errors : open(job.output, O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0600);
  if (input < 0 || output < 0 || chdir(job.folder) != 0) return;
  dup2(input, STDIN_FILENO);
  dup2(output, STDOUT_FILENO);
  dup2(errors, STDERR_FILENO);
  execv(job.command[0], job.command);
}

/// Keeps the beginning of standard error, where a compiler's message is, and the end, where a
/// crash's is.
class ErrorLog {
 public:
  /// False once there is nothing more to read.
  bool read_from(const FileHandle& pipe) {
    const ssize_t count = read(pipe.number(), block_.data(), block_.size());
    if (count <= 0) return false;
    text_.append(block_.data(), static_cast<std::size_t>(count));
    if (text_.size() > kHead + kTail + kGap.size())
      text_.replace(kHead, text_.size() - kHead - kTail, kGap);
    return true;
  }
  const std::string& text() const { return text_; }

 private:
  static constexpr std::size_t kHead = 12'000;
  static constexpr std::size_t kTail = 4'000;
  static constexpr std::string_view kGap = "\n...\n";
  std::array<char, 1 << 16> block_{};
  std::string text_;
};

Limit broken_limit(const Job& job, Usage usage) {
  struct stat output {};
  if (usage.memory_kb > job.limits.memory_kb) return Limit::memory;
  if (stat(job.output, &output) == 0 && output.st_size > job.limits.file_bytes)
    return Limit::file_size;
  if (usage.cpu_seconds > job.limits.cpu_seconds) return Limit::time;
  return Limit::none;
}

RunReport::Crash crash_of(int signal) {
  using Crash = RunReport::Crash;
  switch (signal) {
    case 0:
      return Crash::none;
    case SIGSEGV:
    case SIGBUS:
      return Crash::bad_address;
    case SIGFPE:
      return Crash::arithmetic;
    case SIGABRT:
      return Crash::aborted;
    default:
      return Crash::other;
  }
}

/// Reaps the orphans that have ended. True once the program itself has.
bool has_ended(pid_t program, RunReport& report) {
  int status = 0;
  for (pid_t ended = 0; (ended = waitpid(-1, &status, WNOHANG)) > 0;) {
    if (ended != program) continue;
    report.signal = WIFSIGNALED(status) ? WTERMSIG(status) : 0;
    report.crash = crash_of(report.signal);
    report.exit_status = WIFEXITED(status) ? WEXITSTATUS(status) : 0;
    return true;
  }
  return false;
}

/// Returns when the program ends, breaks a limit, or is no longer wanted.
void watch(const Job& job, pid_t program, const FileHandle& signals, const FileHandle& errors,
           ErrorLog& log, RunReport& report) {
  constexpr std::chrono::milliseconds kBetweenLooks(5);
  const Clock::time_point start = Clock::now();
  Clock::time_point next_look = start + kBetweenLooks;
  std::array<pollfd, 3> waiting{
      {{STDIN_FILENO, POLLIN, 0}, {signals.number(), POLLIN, 0}, {errors.number(), POLLIN, 0}}};
  auto& [lifeline, signalled, written] = waiting;
  while (report.broken == Limit::none && !has_ended(program, report)) {
    poll(waiting.data(), waiting.size(), kBetweenLooks.count());
    signalfd_siginfo signal{};
    if (lifeline.revents != 0) return;
    if (signalled.revents != 0 && read(signalled.fd, &signal, sizeof signal) > 0 &&
        signal.ssi_signo != SIGCHLD)
      return;
    if (written.revents != 0 && !log.read_from(errors)) written.fd = -1;
    if (Clock::now() < next_look) continue;

    Usage usage = usage_of_descendants();
    usage.cpu_seconds += usage_of_reaped().cpu_seconds;
    report.memory_kb = std::max(report.memory_kb, usage.memory_kb);
    report.broken = broken_limit(job, usage);
    next_look = Clock::now() + kBetweenLooks;
    if (report.broken == Limit::none &&
        Clock::now() - start > std::chrono::duration<double>(job.limits.wall_seconds)) {
      report.broken = Limit::wall_clock;
    }
  }
}

}  // namespace

int supervise(std::span<char*> arguments) {
  if (arguments.size() < 5) return EXIT_FAILURE;
  Job job{arguments[1], arguments[2], arguments[3], &arguments[4], {}};
  if (read(STDIN_FILENO, &job.limits, sizeof job.limits) != sizeof job.limits) return EXIT_FAILURE;
  adopt_orphans();
  std::signal(SIGCHLD, SIG_DFL);  // if ignored, children would vanish unmeasured
  sigset_t awaited;
  sigemptyset(&awaited);
  for (const int signal : {SIGCHLD, SIGTERM, SIGINT, SIGHUP}) sigaddset(&awaited, signal);
  sigprocmask(SIG_BLOCK, &awaited, nullptr);
  const FileHandle signals(signalfd(-1, &awaited, SFD_CLOEXEC));

  Pipe errors;
  Pipe start_error;  // closed unwritten by a successful exec
  const pid_t program = fork();
  if (program <= 0) {
    if (program == 0) become_program(job, errors.writing.number());
    const int cause = errno;
    if (write(start_error.writing.number(), &cause, sizeof cause) < 0 || program == 0)
      _exit(EXIT_FAILURE);
  }
  errors.writing = FileHandle();
  start_error.writing = FileHandle();

  SupervisorReport result;
  RunReport& report = result.run;
  ErrorLog log;
  if (read(start_error.reading.number(), &result.start_error, sizeof result.start_error) == 0) {
    watch(job, program, signals, errors.reading, log, report);
    kill(-program, SIGKILL);  // the whole group at once, so that it cannot fork faster than it dies
  }
  kill_and_reap_descendants();
  fcntl(errors.reading.number(), F_SETFL, O_NONBLOCK);
  while (log.read_from(errors.reading)) {
  }
  const Usage total = usage_of_reaped();
  report.cpu_seconds = total.cpu_seconds;
  report.memory_kb = std::max(report.memory_kb, total.memory_kb);
  if (report.broken == Limit::none) report.broken = broken_limit(job, total);

  std::string reply(sizeof result, '\0');
  std::memcpy(reply.data(), &result, sizeof result);
  reply += log.text();
  return write(STDOUT_FILENO, reply.data(), reply.size()) == std::ssize(reply) ? EXIT_SUCCESS
                                                                               : EXIT_FAILURE;
}

}  // namespace plegma
