#include "platform/file_streams.hpp"

#include <io.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>

#include "platform/windows/console.hpp"

namespace plegma {
namespace {

constexpr std::size_t kMostAtOnce = 1 << 24;

FileHandle opened(Handle file, const Path& path) {
  if (file) return numbered(std::move(file));
  const int cause = errno_of(GetLastError());
  std::error_code unused;
  errno = std::filesystem::is_directory(path, unused) ? EISDIR : cause;
  return FileHandle();
}

}  // namespace

FileHandle numbered(Handle handle) {
  return FileHandle(_open_osfhandle(reinterpret_cast<std::intptr_t>(handle.release()), 0));
}

HANDLE handle_of(int number) {
  return reinterpret_cast<HANDLE>(_get_osfhandle(number));  // NOLINT(performance-no-int-to-ptr)
}

FileHandle open_to_read(const Path& path) {
  if (path == "-") return FileHandle(_dup(STDIN_FILENO));
  return opened(open_shared(path, GENERIC_READ, OPEN_EXISTING), path);
}

FileHandle open_to_write(const Path& path, OutputFile::Mode mode) {
  return opened(mode == OutputFile::Mode::append ? open_shared(path, FILE_APPEND_DATA, OPEN_ALWAYS)
                                                 : open_shared(path, GENERIC_WRITE, CREATE_ALWAYS),
                path);
}

std::ptrdiff_t read_some(int number, char* into, std::size_t most) {
  HANDLE file = handle_of(number);
  if (is_console(file)) return read_console(file, into, most);
  DWORD count = 0;
  if (ReadFile(file, into, static_cast<DWORD>(std::min(most, kMostAtOnce)), &count, nullptr) != 0)
    return count;
  errno = errno_of(GetLastError());
  return errno == EPIPE ? 0 : -1;
}

std::ptrdiff_t write_some(int number, std::string_view bytes) {
  HANDLE file = handle_of(number);
  if (is_console(file)) return write_console(file, bytes);
  DWORD count = 0;
  const auto size = static_cast<DWORD>(std::min(bytes.size(), kMostAtOnce));
  if (WriteFile(file, bytes.data(), size, &count, nullptr) != 0) return count;
  errno = errno_of(GetLastError());
  return -1;
}

}  // namespace plegma
