#include "platform/linux/supervisor.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/signalfd.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <csignal>
#include <cstring>

#include "platform/error_log.hpp"
#include "platform/linux/confinement.hpp"
#include "platform/linux/huge_memory.hpp"
#include "platform/linux/landlock.hpp"
#include "platform/linux/process_tree.hpp"
#include "platform/linux/program_watch.hpp"

namespace plegma {
namespace {

using Joining = SupervisorOrder::Joining;

struct Job {
  const char* folder;
  const char* input;
  const char* output;
  char** command;
  SupervisorOrder order;
  bool is_sandboxed;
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
void become_program(const Job& job, int input, int errors) {
  setpgid(0, 0);
  prctl(PR_SET_PDEATHSIG, SIGKILL);
  for (int signal = 1; signal < NSIG; ++signal) std::signal(signal, SIG_DFL);
  sigset_t none;
  sigemptyset(&none);
  sigprocmask(SIG_SETMASK, &none, nullptr);
  set_limit(RLIMIT_CORE, 0);
  const auto stack_kb = static_cast<rlim_t>(job.order.limits.stack_kb);
  set_limit(RLIMIT_STACK, stack_kb == 0 ? RLIM_INFINITY : stack_kb << 10);
  set_limit(RLIMIT_FSIZE, static_cast<rlim_t>(job.order.limits.file_bytes) + 1);
  trap_impossible_allocations();
  if (job.is_sandboxed && !confine_program()) return;
  if (job.order.confines_writes && !confine_writes_to(Path(job.folder).parent_path())) return;
  setenv("TMPDIR", job.folder, 1);
  // As on a real judge: no decimal commas, and the names by which a program knows where it is.
  setenv("LC_ALL", "C.UTF-8", 1);
  unsetenv("LANGUAGE");
  unsetenv("PYTHONUNBUFFERED");  // which would hide a missing flush
  setenv("ONLINE_JUDGE", "1", 1);
  setenv("EVAL", "1", 1);

  // These are files, so no amount of input or output, read or unread, can block anything.
  const int output =
      *job.output == 0 ? errors : open(job.output, O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0600);
  if (output < 0 || chdir(job.folder) != 0) return;
  const bool takes_joint = job.order.joining == Joining::as_streams;
  dup2(takes_joint ? kJointInput : input, STDIN_FILENO);
  dup2(takes_joint ? kJointOutput : output, STDOUT_FILENO);
  dup2(errors, STDERR_FILENO);
  if (job.order.notes_missing_files) FileTracer::ask_to_be_traced();
  for (char* const variable : std::span(job.command, job.order.variables)) putenv(variable);
  execv(job.command[job.order.variables], job.command + job.order.variables);
}

/// False once there is nothing more to read.
bool read_errors(const FileHandle& pipe, ErrorLog& log) {
  static std::array<char, 1 << 16> block;
  const ssize_t count = read(pipe.number(), block.data(), block.size());
  if (count > 0) log.add({block.data(), static_cast<std::size_t>(count)});
  return count > 0;
}

/// Returns when the program ends, breaks a limit, or is no longer wanted.
void wait_for_end(ProgramWatch& watch, const FileHandle& signals, const FileHandle& errors,
                  ErrorLog& log) {
  std::array<pollfd, 3> waiting{
      {{STDIN_FILENO, POLLIN, 0}, {signals.number(), POLLIN, 0}, {errors.number(), POLLIN, 0}}};
  auto& [lifeline, signalled, written] = waiting;
  while (!watch.is_over()) {
    poll(waiting.data(), waiting.size(), ProgramWatch::kMillisecondsBetweenLooks);
    signalfd_siginfo signal{};
    if (lifeline.revents != 0) return;
    if (signalled.revents != 0 && read(signalled.fd, &signal, sizeof signal) > 0 &&
        signal.ssi_signo != SIGCHLD)
      return;
    if (written.revents != 0 && !read_errors(errors, log)) written.fd = -1;
    if (const std::optional<Joint::Look> look = watch.take_look()) {
      const SupervisorLook message{.look = *look};
      if (write(STDOUT_FILENO, &message, sizeof message) < 0) return;
    }
  }
}

bool send_reply(SupervisorReport report, const FileTracer& tracer, const ErrorLog& log) {
  if (tracer.is_working()) report.missing_files = static_cast<int>(tracer.missing_files().size());
  std::string reply(sizeof report, '\0');
  std::memcpy(reply.data(), &report, sizeof report);
  for (const auto& [use, name] : tracer.missing_files())
    reply += static_cast<char>(use) + name + '\0';
  reply += log.text();
  return write(STDOUT_FILENO, reply.data(), reply.size()) == std::ssize(reply);
}

}  // namespace

int supervise(std::span<char*> arguments) {
  if (arguments.size() < 5) return EXIT_FAILURE;
  Job job{arguments[1],  arguments[2], arguments[3],
          &arguments[4], {},           arguments[0] == kSandboxedSupervisorName};
  const Path above = Path(job.folder).parent_path();
  if (read(STDIN_FILENO, &job.order, sizeof job.order) != sizeof job.order) return EXIT_FAILURE;
  const bool is_joined = job.order.joining != Joining::none;
  if (job.is_sandboxed && !set_up_workspace(above, is_joined)) return EXIT_FAILURE;
  if (job.order.joining == Joining::as_streams) {
    for (const int end : {kJointInput, kJointOutput}) fcntl(end, F_SETFD, FD_CLOEXEC);
  }
  const FileHandle input(open(job.input, O_RDONLY | O_CLOEXEC));
  if (input.number() < 0) return EXIT_FAILURE;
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
    if (program == 0) become_program(job, input.number(), errors.writing.number());
    const int cause = errno;
    if (write(start_error.writing.number(), &cause, sizeof cause) < 0 || program == 0)
      _exit(EXIT_FAILURE);
  }
  errors.writing = FileHandle();
  start_error.writing = FileHandle();

  SupervisorReport report;
  FileTracer tracer(job.folder);
  ProgramWatch watch(program, job.order, job.output, tracer, job.is_sandboxed ? above : Path());
  ErrorLog log(job.order.limits.whole_error_bytes);
  if (read(start_error.reading.number(), &report.start_error, sizeof report.start_error) == 0) {
    wait_for_end(watch, signals, errors.reading, log);
    kill(-program, SIGKILL);  // the whole group at once, so that it cannot fork faster than it dies
    if (job.is_sandboxed && getpid() == 1) kill(-1, SIGKILL);  // all in the sandbox, and only those
  }
  kill_and_reap_descendants();
  fcntl(errors.reading.number(), F_SETFL, O_NONBLOCK);
  while (read_errors(errors.reading, log)) {
  }
  report.run = watch.final_report();
  report.run.read_standard_input = lseek(input.number(), 0, SEEK_CUR) > 0;
  return send_reply(report, tracer, log) ? EXIT_SUCCESS : EXIT_FAILURE;
}

}  // namespace plegma
