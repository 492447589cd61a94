// What Windows' codes say of how a program ended, or of why it never began.
#pragma once

#include "platform/runner.hpp"
#include "platform/windows/win32.hpp"

namespace plegma {

/// Fills in the report's crash or exit status, with the help of the result's errors. Throws Error
/// if the program lacks a DLL.
void read_exit_status(DWORD status, const Command& command, RunResult& result);

/// Throws Error, unless it is the program's own arrays that are too large to load.
RunResult result_of_failed_start(const Command& command, DWORD error);

}  // namespace plegma
