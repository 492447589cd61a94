// What the sources for Windows share: handles, wide strings and error codes.
#pragma once

#include <windows.h>

#include <memory>
#include <string>
#include <string_view>

#include "platform/file_streams.hpp"

namespace plegma {

struct HandleCloser {
  void operator()(HANDLE handle) const { CloseHandle(handle); }
};
using Handle = std::unique_ptr<void, HandleCloser>;

/// Empty if the call that gave it has failed, in either of the two ways that calls say so.
inline Handle owned(HANDLE handle) {
  return Handle(handle == INVALID_HANDLE_VALUE ? nullptr : handle);
}

/// From a handle to the C library's descriptor, which then owns it, and back.
FileHandle numbered(Handle handle);
HANDLE handle_of(int number);

std::wstring wide(std::string_view text);
std::string narrow(std::wstring_view text);

/// With backslashes.
std::wstring native(const Path& path);

/// For the calls that fill a buffer and return its length. Empty if one fails.
template <class Call>
Path path_from(const Call& call) {
  std::wstring text(call(0, nullptr), 0);
  const DWORD length = call(static_cast<DWORD>(text.size()), text.data());
  return length < text.size() ? narrow({text.data(), length}) : "";
}

/// Empty if it is not set.
std::string environment_variable(std::string_view name);

/// Others may read, write or remove it meanwhile, as on Linux.
Handle open_shared(const Path& path, DWORD access, DWORD disposition, DWORD flags = 0);

/// The `errno` value nearest to a code from GetLastError.
int errno_of(DWORD error);

/// For a failure that is nobody's fault but the system's.
[[noreturn]] void throw_last_error(const char* call);

}  // namespace plegma
