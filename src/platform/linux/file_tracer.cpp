#include "platform/linux/file_tracer.hpp"

#include <elf.h>
#include <fcntl.h>
#include <sys/ptrace.h>
#include <sys/syscall.h>
#include <sys/uio.h>
#include <sys/user.h>
#include <sys/wait.h>

#include <array>
#include <cerrno>
#include <climits>
#include <csignal>

#include "util/lookup.hpp"

namespace plegma {
namespace {

using Use = MissingFile::Use;

struct SystemCall {
  std::uint64_t number;
  std::array<std::uint64_t, 3> arguments;
  std::int64_t result;  // on the way in, never -ENOENT
};

SystemCall call_of(pid_t thread) {
  user_regs_struct registers{};
  iovec room{&registers, sizeof registers};
  ptrace(PTRACE_GETREGSET, thread, NT_PRSTATUS, &room);
#ifdef __aarch64__
  // The result takes the place of the first argument, which is never the path here.
  return {registers.regs[8],
          {0, registers.regs[1], registers.regs[2]},
          static_cast<std::int64_t>(registers.regs[0])};
#else
  return {registers.orig_rax,
          {registers.rdi, registers.rsi, registers.rdx},
          static_cast<std::int64_t>(registers.rax)};
#endif
}

/// A system call that takes a path.
struct PathCall {
  std::uint64_t number;
  std::size_t path_argument;
  bool opens;  // then its flags follow the path
};

constexpr std::uint64_t kFaccessat2 = 439;  // on every processor; older headers lack the name
constexpr auto kPathCalls = std::to_array<PathCall>({
    {SYS_openat, 1, true},
    {SYS_newfstatat, 1, false},
    {SYS_statx, 1, false},
    {SYS_faccessat, 1, false},
    {kFaccessat2, 1, false},
#ifndef __aarch64__
    {SYS_open, 0, true},
    {SYS_stat, 0, false},
    {SYS_lstat, 0, false},
    {SYS_access, 0, false},
#endif
});

std::string text_at(pid_t thread, std::uint64_t address) {
  std::string text;
  while (text.size() < PATH_MAX && text.find('\0') == std::string::npos) {
    errno = 0;
    const long word = ptrace(PTRACE_PEEKDATA, thread, address + text.size(), nullptr);
    if (errno != 0) return {};
    text.append(reinterpret_cast<const char*>(&word), sizeof word);
  }
  return text.substr(0, text.find('\0'));
}

}  // namespace

void FileTracer::ask_to_be_traced() {
  ptrace(PTRACE_TRACEME, 0, nullptr, nullptr);
}

FileTracer::FileTracer(const Path& folder) : folder_(std::filesystem::weakly_canonical(folder)) {}

void FileTracer::resume(pid_t thread, int status) {
  constexpr long kOptions = PTRACE_O_TRACESYSGOOD | PTRACE_O_TRACECLONE | PTRACE_O_TRACEFORK |
                            PTRACE_O_TRACEVFORK | PTRACE_O_TRACEEXEC;
  constexpr int kAtSystemCall = SIGTRAP | 0x80;
  // Files are opened at the start, and each stop is slow, so a busy program is let go in time.
  constexpr int kMostStops = 60'000;
  if (stops_++ == 0) ptrace(PTRACE_SETOPTIONS, thread, nullptr, kOptions);
  const int signal = WSTOPSIG(status);
  if (signal == kAtSystemCall) look_at_call(thread);
  // These three come from the tracing itself. Any other is the program's, and is passed on.
  const bool is_ours = signal == kAtSystemCall || signal == SIGTRAP || signal == SIGSTOP;
  ptrace(stops_ < kMostStops ? PTRACE_SYSCALL : PTRACE_CONT, thread, nullptr,
         static_cast<long>(is_ours ? 0 : signal));
}

void FileTracer::look_at_call(pid_t thread) {
  constexpr std::size_t kMostFiles = 200;
  const SystemCall call = call_of(thread);
  const PathCall* const kind = find_by(kPathCalls, &PathCall::number, call.number);
  if (kind == nullptr || call.result != -ENOENT || missing_.size() == kMostFiles) return;

  const Path path =
      (folder_ / text_at(thread, call.arguments[kind->path_argument])).lexically_normal();
  const Path from_above = path.lexically_relative(folder_.parent_path());
  if (!path.has_filename() || from_above.empty() || from_above.parts().front() == "..") return;
  const bool writes = (call.arguments[kind->path_argument + 1] & O_CREAT) != 0;
  const Use opening = writes ? Use::write : Use::read;
  const MissingFile file{kind->opens ? opening : Use::look_up, path.lexically_relative(folder_)};
  const auto is_same = [&](const MissingFile& other) {
    return other.use == file.use && other.name == file.name;
  };
  if (!any_in(missing_, is_same)) missing_.push_back(file);
}

}  // namespace plegma
