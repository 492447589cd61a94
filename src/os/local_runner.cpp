#include "os/local_runner.hpp"

#include <poll.h>
#include <sched.h>
#include <spawn.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <cstring>
#include <system_error>
#include <utility>

#include "os/file_streams.hpp"
#include "os/files.hpp"
#include "os/huge_memory.hpp"
#include "os/supervisor.hpp"
#include "os/system_errors.hpp"
#include "text/strings.hpp"

namespace plegma {
namespace {

namespace fs = std::filesystem;
using Limit = RunReport::Limit;

/// In a session of its own, so that Ctrl-C reaches only Plegma, which then ends things in order.
pid_t start_supervisor(std::vector<std::string> words, const FileHandle& channel) {
  words.emplace(words.begin(), kSupervisorName);
  std::vector<char*> arguments(words.size() + 1);
  for (std::size_t index = 0; index < words.size(); ++index) arguments[index] = words[index].data();

  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_adddup2(&actions, channel.number(), STDIN_FILENO);
  posix_spawn_file_actions_adddup2(&actions, channel.number(), STDOUT_FILENO);
  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSID);
  pid_t supervisor = 0;
  const int error =
      posix_spawn(&supervisor, "/proc/self/exe", &actions, &attributes, arguments.data(), environ);
  posix_spawnattr_destroy(&attributes);
  posix_spawn_file_actions_destroy(&actions);
  if (error != 0) throw std::system_error(error, std::generic_category(), "posix_spawn");
  return supervisor;
}

std::string read_reply(const FileHandle& channel) {
  constexpr int kMillisecondsBetweenLooks = 20;
  std::string reply;
  std::array<char, 4096> block{};
  for (;;) {
    if (is_interrupted()) shutdown(channel.number(), SHUT_WR);
    pollfd waiting{channel.number(), POLLIN, 0};
    if (poll(&waiting, 1, kMillisecondsBetweenLooks) <= 0) continue;
    const ssize_t count = read(channel.number(), block.data(), block.size());
    if (count <= 0) return reply;
    reply.append(block.data(), static_cast<std::size_t>(count));
  }
}

/// `job` is the supervisor's arguments.
std::string supervised(const std::vector<std::string>& job, const RunLimits& limits) {
  std::array<int, 2> ends{};
  if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()) != 0) {
    throw std::system_error(errno, std::generic_category(), "socketpair");
  }
  const FileHandle channel(ends[0]);
  const pid_t supervisor = start_supervisor(job, FileHandle(ends[1]));
  send(channel.number(), &limits, sizeof limits, MSG_NOSIGNAL);
  std::string reply = read_reply(channel);
  while (waitpid(supervisor, nullptr, 0) < 0 && errno == EINTR) {
  }
  throw_if_interrupted();
  if (reply.size() < sizeof(SupervisorReport))
    throw std::runtime_error("the supervisor ended without a report");
  return reply;
}

SharedFolder new_folder(const SharedFolder& parent) {
  const auto folder = std::make_shared<const TempFolder>(parent ? *parent : Path());
  return {folder, &folder->path()};
}

/// Two limits can be broken with nothing to see while the program runs.
Limit broken_limit(const RunReport& report, const Path& executable, const Path& output,
                   const RunLimits& limits) {
  if (report.broken == Limit::memory || report.signal == SIGSYS ||
      (report.signal == SIGSEGV && has_impossible_globals(executable)))
    return Limit::memory;
  const bool is_too_long =
      fs::is_regular_file(output) && std::cmp_greater(fs::file_size(output), limits.file_bytes);
  return is_too_long || report.signal == SIGXFSZ ? Limit::file_size : report.broken;
}

}  // namespace

RunResult LocalRunner::run(const RunRequest& request) const {
  throw_if_interrupted();
  const SharedFolder folder = new_folder(request.parent);
  const Path input = *folder / ".stdin";
  const Path standard_output = request.output_joins_errors ? "" : *folder / ".stdout";
  write_file(input, request.standard_input);
  for (const auto& [name, bytes] : request.files) write_file(*folder / name, bytes);

  std::vector<std::string> job{*folder, input, standard_output};
  job.insert(job.end(), request.command.begin(), request.command.end());
  const std::string reply = supervised(job, request.limits);
  SupervisorReport report;
  std::memcpy(&report, reply.data(), sizeof report);
  if (report.start_error != 0) fail_to_run(request.command[0], report.start_error);
  // A program that could not write is not to blame. Free space may be wrongly reported, so try.
  if (fs::space(*folder).available == 0) write_file(*folder / ".probe", std::string(1 << 16, '?'));

  const Path output = request.output_file ? *folder / *request.output_file : standard_output;
  RunResult result{report.run, reply.substr(sizeof report), {}, folder};
  result.report.broken =
      broken_limit(report.run, *folder / request.command[0], output, request.limits);
  if (fs::is_regular_file(output)) {
    result.open_output = [folder, output] { return std::make_unique<FileSource>(output); };
  }
  return result;
}

std::optional<Path> LocalRunner::find_tool(std::string_view name) const {
  const char* const folders = std::getenv("PATH");
  for (const std::string_view folder : split(folders != nullptr ? folders : "/usr/bin:/bin", ':')) {
    const Path path = std::filesystem::absolute(Path(folder) / name);
    if (access(path.c_str(), X_OK) == 0 && std::filesystem::is_regular_file(path)) return path;
  }
  return std::nullopt;
}

int usable_cores() {
  cpu_set_t cores;
  return sched_getaffinity(0, sizeof cores, &cores) == 0 ? CPU_COUNT(&cores) : 1;
}

}  // namespace plegma
