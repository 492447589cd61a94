#include "platform/pipes.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sched.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <mutex>
#include <system_error>

#include "platform/linux/supervisor.hpp"

namespace plegma {
namespace {

/// Above the numbers that a supervisor is given, so that handing one over cannot replace another.
FileHandle with_high_number(const FileHandle& handle) {
  FileHandle high(fcntl(handle.number(), F_DUPFD_CLOEXEC, kJointOutput + 1));
  if (high.number() < 0) throw std::system_error(errno, std::generic_category(), "fcntl");
  return high;
}

}  // namespace

ProgramPipe make_pipe(ProgramPipe::Direction direction, bool is_named) {
  std::array<int, 2> numbers{};
  if (pipe2(numbers.data(), O_CLOEXEC) != 0)
    throw std::system_error(errno, std::generic_category(), "pipe2");
  FileHandle reading(numbers[0]);
  FileHandle writing(numbers[1]);
  const auto name = [&](int number) { return is_named ? "/dev/fd/" + std::to_string(number) : ""; };
  if (direction == ProgramPipe::Direction::from_program)
    return {std::move(reading), with_high_number(writing), name(kJointOutput)};
  fcntl(writing.number(), F_SETFL, O_NONBLOCK);
  return {std::move(writing), with_high_number(reading), name(kJointInput)};
}

void release(ProgramPipe& pipe) {
  pipe.theirs = FileHandle();
}

void relay(const ProgramPipe& from, const ProgramPipe& to,
           const std::function<bool(std::string_view)>& admit) {
  std::array<char, 1 << 16> block{};
  std::string kept;
  std::size_t sent = 0;  // of that
  std::array<pollfd, 2> ends{{{from.ours.number(), POLLIN, 0}, {to.ours.number(), POLLOUT, 0}}};
  auto& [source, target] = ends;
  while (source.fd >= 0 || !kept.empty()) {
    if (!kept.empty() && poll(ends.data(), ends.size(), -1) < 0) continue;
    if (kept.empty() || source.revents != 0) {
      const ssize_t count = read(source.fd, block.data(), block.size());
      if (count == 0 || (count < 0 && errno != EINTR)) source.fd = -1;
      if (count > 0 && admit({block.data(), static_cast<std::size_t>(count)}))
        kept.append(block.data(), static_cast<std::size_t>(count));
    }
    if (kept.empty()) continue;
    const ssize_t count = write(target.fd, kept.data() + sent, kept.size() - sent);
    if (count > 0) sent += static_cast<std::size_t>(count);
    if (sent == kept.size() || (count < 0 && errno != EAGAIN && errno != EINTR)) {
      kept.clear();
      sent = 0;
    }
  }
}

std::shared_ptr<void> keep_to_one_core() {
  static constinit std::mutex mutex;  // guards the next
  static constinit std::array<int, CPU_SETSIZE> users{};
  cpu_set_t allowed;
  int core = sched_getcpu();
  if (core < 0 || core >= CPU_SETSIZE || sched_getaffinity(0, sizeof allowed, &allowed) != 0)
    return nullptr;
  {
    const std::lock_guard lock(mutex);
    for (int other = 0; other < CPU_SETSIZE; ++other) {
      if (CPU_ISSET(other, &allowed) && users[other] < users[core]) core = other;
    }
    ++users[core];
  }
  cpu_set_t chosen;
  CPU_ZERO(&chosen);
  CPU_SET(core, &chosen);
  sched_setaffinity(0, sizeof chosen, &chosen);
  return {nullptr, [allowed, core](void* /*nothing*/) {
            sched_setaffinity(0, sizeof allowed, &allowed);
            const std::lock_guard lock(mutex);
            --users[core];
          }};
}

}  // namespace plegma
