#include "platform/windows/console.hpp"

#include <cerrno>
#include <mutex>

#include "platform/terminal.hpp"
#include "util/unicode.hpp"

namespace plegma {

bool is_console(HANDLE handle) {
  DWORD mode = 0;
  return GetFileType(handle) == FILE_TYPE_CHAR && GetConsoleMode(handle, &mode) != 0;
}

std::ptrdiff_t read_console(HANDLE console, char* into, std::size_t most) {
  constexpr DWORD kLongestLine = 1 << 13;
  constexpr wchar_t kControlD = 4;
  constexpr wchar_t kControlZ = 26;
  static std::string unread;
  static bool has_ended = false;
  if (unread.empty() && !has_ended) {
    std::wstring line(kLongestLine, 0);
    DWORD count = 0;
    SetLastError(0);  // Ctrl-C makes the call succeed, with only this to show for it
    if (ReadConsoleW(console, line.data(), kLongestLine, &count, nullptr) == 0 ||
        GetLastError() == ERROR_OPERATION_ABORTED) {
      errno = errno_of(GetLastError());
      return -1;
    }
    has_ended = count == 0 || line.front() == kControlZ || line.front() == kControlD;
    if (!has_ended) unread = narrow({line.data(), count});
  }
  const std::size_t count = unread.copy(into, most);
  unread.erase(0, count);
  return static_cast<std::ptrdiff_t>(count);
}

std::ptrdiff_t write_console(HANDLE console, std::string_view bytes) {
  static std::mutex mutex;
  static std::string unwritten;  // the start of a character whose end has yet to come
  const std::lock_guard lock(mutex);
  bytes = bytes.substr(0, 1 << 14);
  unwritten += bytes;
  const std::size_t last = character_start(unwritten, unwritten.size() - 1);
  const std::size_t whole = is_utf8(unwritten.substr(last)) ? unwritten.size() : last;
  const std::wstring text = wide(unwritten.substr(0, whole));
  unwritten.erase(0, whole);
  DWORD count = 0;
  if (WriteConsoleW(console, text.data(), static_cast<DWORD>(text.size()), &count, nullptr) != 0)
    return std::ssize(bytes);
  errno = errno_of(GetLastError());
  return -1;
}

bool is_capable_terminal(StandardStream stream) {
  HANDLE console =
      GetStdHandle(stream == StandardStream::output ? STD_OUTPUT_HANDLE : STD_ERROR_HANDLE);
  DWORD mode = 0;
  return GetConsoleMode(console, &mode) != 0 && environment_variable("TERM") != "dumb" &&
         SetConsoleMode(console,
                        mode | ENABLE_PROCESSED_OUTPUT | ENABLE_VIRTUAL_TERMINAL_PROCESSING) != 0;
}

bool is_input_typed() {
  DWORD mode = 0;
  return GetConsoleMode(GetStdHandle(STD_INPUT_HANDLE), &mode) != 0;
}

std::optional<std::size_t> terminal_width() {
  CONSOLE_SCREEN_BUFFER_INFO screen{};
  if (GetConsoleScreenBufferInfo(GetStdHandle(STD_OUTPUT_HANDLE), &screen) == 0)
    return std::nullopt;
  return screen.srWindow.Right - screen.srWindow.Left + 1;
}

}  // namespace plegma
