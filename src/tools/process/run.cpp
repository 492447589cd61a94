#include "tools/process/run.hpp"

#include <poll.h>
#include <spawn.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <cstring>
#include <system_error>

#include "tools/descriptor.hpp"
#include "tools/layout.hpp"
#include "tools/process/interruption.hpp"
#include "tools/process/supervisor.hpp"

namespace plegma {
namespace {

/// In a session of its own, so that Ctrl-C reaches only Plegma, which then ends things in order.
pid_t start_supervisor(const RunRequest& request, const Descriptor& channel) {
  std::vector<std::string> words{std::string(kSupervisorName), request.folder, request.input,
                                 request.output};
  words.insert(words.end(), request.command.begin(), request.command.end());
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

std::string read_reply(const Descriptor& channel) {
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

}  // namespace

RunResult run_process(const RunRequest& request) {
  throw_if_interrupted();
  std::array<int, 2> ends{};
  if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()) != 0) {
    throw std::system_error(errno, std::generic_category(), "socketpair");
  }
  const Descriptor channel(ends[0]);
  const pid_t supervisor = start_supervisor(request, Descriptor(ends[1]));
  send(channel.number(), &request.limits, sizeof request.limits, MSG_NOSIGNAL);
  const std::string reply = read_reply(channel);
  while (waitpid(supervisor, nullptr, 0) < 0 && errno == EINTR) {
  }
  throw_if_interrupted();

  RunResult result;
  if (reply.size() < sizeof result.report)
    throw std::runtime_error("the supervisor ended without a report");
  std::memcpy(&result.report, reply.data(), sizeof result.report);
  result.errors = reply.substr(sizeof result.report);
  return result;
}

std::optional<Path> find_program(std::string_view name) {
  const char* const folders = std::getenv("PATH");
  for (const std::string_view folder : split(folders != nullptr ? folders : "/usr/bin:/bin", ':')) {
    const Path path = std::filesystem::absolute(Path(folder) / name);
    if (access(path.c_str(), X_OK) == 0 && std::filesystem::is_regular_file(path)) return path;
  }
  return std::nullopt;
}

}  // namespace plegma
