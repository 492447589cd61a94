#include "platform/windows/win32.hpp"

#include <algorithm>
#include <cerrno>
#include <system_error>

namespace plegma {

// NOLINTBEGIN(bugprone-suspicious-stringview-data-usage): both are given the size
std::wstring wide(std::string_view text) {
  std::wstring result(text.size(), 0);
  const int size = static_cast<int>(text.size());
  result.resize(MultiByteToWideChar(CP_UTF8, 0, text.data(), size, result.data(), size));
  return result;
}

std::string narrow(std::wstring_view text) {
  std::string result(3 * text.size(), 0);
  const int size = static_cast<int>(text.size());
  result.resize(WideCharToMultiByte(CP_UTF8, 0, text.data(), size, result.data(), 3 * size, nullptr,
                                    nullptr));
  return result;
}
// NOLINTEND(bugprone-suspicious-stringview-data-usage)

std::wstring native(const Path& path) {
  std::wstring text = wide(path.text());
  std::replace(text.begin(), text.end(), L'/', L'\\');
  return text;
}

std::string environment_variable(std::string_view name) {
  const wchar_t* const value = _wgetenv(wide(name).c_str());
  return value != nullptr ? narrow(value) : "";
}

Handle open_shared(const Path& path, DWORD access, DWORD disposition, DWORD flags) {
  return owned(CreateFileW(native(path).c_str(), access,
                           FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, nullptr,
                           disposition, flags, nullptr));
}

int errno_of(DWORD error) {
  switch (error) {
    case ERROR_FILE_NOT_FOUND:
    case ERROR_PATH_NOT_FOUND:
    case ERROR_INVALID_NAME:
    case ERROR_BAD_NETPATH:
      return ENOENT;
    case ERROR_ACCESS_DENIED:
      return EACCES;
    case ERROR_SHARING_VIOLATION:
    case ERROR_LOCK_VIOLATION:
      return EBUSY;
    case ERROR_DISK_FULL:
    case ERROR_HANDLE_DISK_FULL:
      return ENOSPC;
    case ERROR_WRITE_PROTECT:
      return EROFS;
    case ERROR_BROKEN_PIPE:
    case ERROR_NO_DATA:
    case ERROR_PIPE_NOT_CONNECTED:
      return EPIPE;
    case ERROR_FILENAME_EXCED_RANGE:
      return ENAMETOOLONG;
    case ERROR_OPERATION_ABORTED:
      return EINTR;
    default:
      return EIO;
  }
}

void throw_last_error(const char* call) {
  throw std::system_error(static_cast<int>(GetLastError()), std::system_category(), call);
}

}  // namespace plegma
