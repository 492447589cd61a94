#include "platform/linux/supervised_run.hpp"

#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/socket.h>
#include <sys/statvfs.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <csignal>
#include <cstring>
#include <system_error>

#include "platform/linux/confinement.hpp"
#include "platform/linux/huge_memory.hpp"
#include "platform/linux/supervisor.hpp"
#include "platform/signals.hpp"
#include "platform/system_errors.hpp"
#include "util/unicode.hpp"

namespace plegma {
namespace {

/// Plegma's file is not in the sandbox, so there it is started by this descriptor.
constexpr int kOwnProgram = 3;
static_assert(kSandboxedSupervisorName.back() == '0' + kOwnProgram);

/// In a session of its own, so that Ctrl-C reaches only Plegma, which then ends things in order.
pid_t start_supervisor(std::vector<std::string> words, const FileHandle& channel,
                       const Joint* joint, bool is_sandboxed) {
  std::vector<char*> arguments(words.size() + 1);
  for (std::size_t index = 0; index < words.size(); ++index) arguments[index] = words[index].data();

  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_adddup2(&actions, channel.number(), STDIN_FILENO);
  posix_spawn_file_actions_adddup2(&actions, channel.number(), STDOUT_FILENO);
  if (is_sandboxed) posix_spawn_file_actions_adddup2(&actions, channel.number(), STDERR_FILENO);
  if (joint != nullptr) {
    posix_spawn_file_actions_adddup2(&actions, joint->input.number, kJointInput);
    posix_spawn_file_actions_adddup2(&actions, joint->output.number, kJointOutput);
  }
  if (is_sandboxed) {
    posix_spawn_file_actions_addopen(&actions, kOwnProgram, "/proc/self/exe", O_RDONLY, 0);
  }
  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSID);
  pid_t supervisor = 0;
  const int error = posix_spawn(&supervisor, is_sandboxed ? arguments[0] : "/proc/self/exe",
                                &actions, &attributes, arguments.data(), environ);
  posix_spawnattr_destroy(&attributes);
  posix_spawn_file_actions_destroy(&actions);
  if (error != 0) throw std::system_error(error, std::generic_category(), "posix_spawn");
  return supervisor;
}

/// Takes the looks off the start of a reply, and passes them on.
void pass_looks(std::string& reply, const Joint& joint) {
  SupervisorLook message;
  while (reply.starts_with(SupervisorLook::kMark) && reply.size() >= sizeof message) {
    std::memcpy(&message, reply.data(), sizeof message);
    reply.erase(0, sizeof message);
    joint.on_look(message.look);
  }
}

/// Closes the supervisor's input, which stops the program, as soon as `should_stop` says so.
std::string read_reply(const FileHandle& channel, const Joint* joint,
                       const std::function<bool()>& should_stop) {
  constexpr int kMillisecondsBetweenLooks = 20;
  std::string reply;
  std::array<char, 4096> block{};
  for (;;) {
    pollfd waiting{channel.number(), POLLIN, 0};
    if (poll(&waiting, 1, kMillisecondsBetweenLooks) > 0) {
      const ssize_t count = read(channel.number(), block.data(), block.size());
      if (count <= 0) return reply;
      reply.append(block.data(), static_cast<std::size_t>(count));
      if (joint != nullptr) pass_looks(reply, *joint);
    }
    // Once a report has begun, the run is over.
    if (reply.empty() && should_stop()) shutdown(channel.number(), SHUT_WR);
  }
}

SupervisorOrder::Joining joining_of(const Joint* joint) {
  using enum SupervisorOrder::Joining;
  if (joint == nullptr) return none;
  return joint->is_by_name() ? by_name : as_streams;
}

[[noreturn]] void fail_to_start(const Command& command, const Path& folder, int code) {
  struct statvfs disk {};
  if (code == EACCES && std::holds_alternative<BuiltFile>(command.program) &&
      statvfs(folder.c_str(), &disk) == 0 && (disk.f_flag & ST_NOEXEC) != 0) {
    throw Error(
        say({"programs cannot run in the temporary folder {0}, as it is mounted noexec; set TMPDIR "
             "to another folder, such as TMPDIR=$HOME",
             "δεν μπορούν να εκτελεστούν προγράμματα στον προσωρινό φάκελο {0}, γιατί είναι "
             "προσαρτημένος με noexec· όρισε άλλον φάκελο στο TMPDIR, όπως TMPDIR=$HOME"},
            printable(temporary_files_folder().text())));
  }
  fail_to_run(command.executable().text(), code);
}

/// Two limits can be broken with nothing but a signal to show for it.
RunReport::Limit limit_behind_signal(const RunReport& report, const Path& executable) {
  if (report.broken == RunReport::Limit::memory || report.signal == SIGSYS ||
      (report.signal == SIGSEGV && has_impossible_globals(executable)))
    return RunReport::Limit::memory;
  return report.signal == SIGXFSZ ? RunReport::Limit::file_size : report.broken;
}

RunResult parse_reply(std::string_view reply, const Command& command, const Path& folder) {
  SupervisorReport report;
  if (reply.size() < sizeof report)
    throw std::runtime_error("the supervisor ended without a report");
  std::memcpy(&report, reply.data(), sizeof report);
  reply.remove_prefix(sizeof report);
  if (report.start_error != 0) fail_to_start(command, folder, report.start_error);
  RunResult run;
  run.report = report.run;
  run.report.broken = limit_behind_signal(report.run, folder / command.executable());
  std::vector<MissingFile> missing;
  while (std::ssize(missing) < report.missing_files) {
    const std::size_t end = reply.find('\0', 1);
    missing.push_back(
        {static_cast<MissingFile::Use>(reply.at(0)), std::string(reply.substr(1, end - 1))});
    reply.remove_prefix(end + 1);
  }
  if (report.missing_files >= 0) run.missing_files = std::move(missing);
  run.errors = reply;
  return run;
}

}  // namespace

RunResult run_supervised(const RunRequest& request, const RunPaths& paths,
                         const Bubblewrap* sandbox) {
  std::array<int, 2> ends{};
  if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()) != 0) {
    throw std::system_error(errno, std::generic_category(), "socketpair");
  }
  const bool is_sandboxed = sandbox != nullptr;
  const Path above = paths.folder.parent_path();
  std::vector<std::string> job =
      is_sandboxed ? sandbox->command_for(request, above) : std::vector<std::string>();
  if (is_sandboxed) job.emplace_back(kSandboxedSupervisorName);
  if (!is_sandboxed) job.emplace_back(kSupervisorName);
  job.insert(job.end(), {paths.folder, paths.input, paths.output});
  const auto& [program, arguments, environment] = request.command;
  job.insert(job.end(), environment.begin(), environment.end());
  job.push_back(request.command.executable());
  job.insert(job.end(), arguments.begin(), arguments.end());
  const FileHandle channel(ends[0]);
  const pid_t supervisor =
      start_supervisor(std::move(job), FileHandle(ends[1]), request.joint, is_sandboxed);
  const SupervisorOrder order{request.limits,
                              bytes_of_workspace(request),
                              environment.size(),
                              request.notes_missing_files,
                              request.is_confined && !is_sandboxed,
                              joining_of(request.joint)};
  send(channel.number(), &order, sizeof order, MSG_NOSIGNAL);
  const FileHandle workspace = is_sandboxed ? receive_workspace(channel) : FileHandle();

  bool is_cancelled = false;
  const std::string reply = read_reply(channel, request.joint, [&] {
    is_cancelled = is_cancelled || request.must_stop();
    return is_cancelled || is_interrupted();
  });
  while (waitpid(supervisor, nullptr, 0) < 0 && errno == EINTR) {
  }
  throw_if_interrupted();
  if (is_sandboxed && workspace.number() < 0) {
    throw NoSandbox(
        say({"bubblewrap does not work here: {0}", "το bubblewrap δεν λειτουργεί εδώ: {0}"},
            abridged(reply.substr(0, reply.find('\n')), 300)));
  }
  RunResult run = parse_reply(reply, request.command, paths.folder);
  if (is_sandboxed) copy_out(workspace, above, bytes_of_workspace(request));
  if (is_cancelled) run.report.broken = RunReport::Limit::cancelled;
  return run;
}

}  // namespace plegma
