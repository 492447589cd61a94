// Starts a program inside a job.
#pragma once

#include "platform/launcher.hpp"
#include "platform/windows/win32.hpp"

namespace plegma {

struct Process {
  Handle handle;  // empty if it could not start
  Handle main_thread;
  DWORD start_error = 0;
};

struct StandardHandles {
  HANDLE input;
  HANDLE output;
  HANDLE errors;
};

/// It inherits these handles and no other, and has a hidden console of its own. It also looks for
/// DLLs in `libraries`.
Process start_process(const Command& command, const Path& folder, const StandardHandles& handles,
                      HANDLE job, const Path& libraries);

/// cmd.exe.
Path real_shell();

}  // namespace plegma
