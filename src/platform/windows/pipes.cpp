#include "platform/pipes.hpp"

#include <fmt/format.h>

#include <array>
#include <atomic>

#include "platform/windows/win32.hpp"

namespace plegma {
namespace {

/// Windows takes a pipe's memory only as it fills, so one can hold all that a program may write.
constexpr DWORD kPipeBytes = 256 << 20;

/// A named pipe carries nothing until its other end has been opened.
void await_program(const ProgramPipe& pipe) {
  if (!pipe.name.empty()) ConnectNamedPipe(handle_of(pipe.ours.number()), nullptr);
}

}  // namespace

ProgramPipe make_pipe(ProgramPipe::Direction direction, bool is_named) {
  const bool is_ours_read = direction == ProgramPipe::Direction::from_program;
  if (is_named) {
    static constinit std::atomic<int> made = 0;
    const std::string name = fmt::format(R"(\\.\pipe\plegma-{}-{})", GetCurrentProcessId(), ++made);
    Handle pipe = owned(CreateNamedPipeW(
        wide(name).c_str(), PIPE_ACCESS_DUPLEX | FILE_FLAG_FIRST_PIPE_INSTANCE,
        PIPE_TYPE_BYTE | PIPE_REJECT_REMOTE_CLIENTS, 1, kPipeBytes, kPipeBytes, 0, nullptr));
    if (!pipe) throw_last_error("CreateNamedPipe");
    return {numbered(std::move(pipe)), FileHandle(), name};
  }
  HANDLE reading = nullptr;
  HANDLE writing = nullptr;
  if (CreatePipe(&reading, &writing, nullptr, kPipeBytes) == 0) throw_last_error("CreatePipe");
  return {numbered(Handle(is_ours_read ? reading : writing)),
          numbered(Handle(is_ours_read ? writing : reading))};
}

void release(ProgramPipe& pipe) {
  pipe.theirs = FileHandle();
  // If the program never opened it, this ends the wait for that.
  if (!pipe.name.empty()) {
    owned(
        CreateFileW(wide(pipe.name).c_str(), GENERIC_READ, 0, nullptr, OPEN_EXISTING, 0, nullptr));
  }
}

void relay(const ProgramPipe& from, const ProgramPipe& to,
           const std::function<bool(std::string_view)>& admit) {
  await_program(from);
  await_program(to);
  std::array<char, 1 << 16> block{};
  // A write of no bytes gives a read of none, which is not the end.
  for (DWORD count = 0;
       ReadFile(handle_of(from.ours.number()), block.data(), block.size(), &count, nullptr) != 0;) {
    if (count > 0 && admit({block.data(), count}))
      WriteFile(handle_of(to.ours.number()), block.data(), count, &count, nullptr);
  }
}

std::shared_ptr<void> keep_to_one_core() {
  return nullptr;  // a new thread or program there does not follow the thread that starts it
}

}  // namespace plegma
