// A console takes and gives UTF-16, whatever its code page. A pipe or a file gets plain UTF-8.
#pragma once

#include "platform/windows/win32.hpp"

namespace plegma {

bool is_console(HANDLE handle);

/// As `read_some`. Ctrl-Z or Ctrl-D at the start of a line ends the input.
std::ptrdiff_t read_console(HANDLE console, char* into, std::size_t most);

/// As `write_some`.
std::ptrdiff_t write_console(HANDLE console, std::string_view bytes);

}  // namespace plegma
