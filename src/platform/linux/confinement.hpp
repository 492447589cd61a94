// What a supervisor adds inside the sandbox: the bounds that bubblewrap does not set.
#pragma once

#include "platform/file_streams.hpp"
#include "platform/files.hpp"

namespace plegma {

/// With its threads. Java takes about twenty, and more on a machine with many cores.
constexpr int kMostProcesses = 256;

/// Puts the supervisor out of the program's reach, fills `above` with what was given, and sends
/// that folder down standard output, as one byte with a descriptor. It closes the descriptors that
/// came from outside, but for the pipes of a joined run.
bool set_up_workspace(const Path& above, bool is_joined);

/// The other end of that. If something else came, it is left to be read.
FileHandle receive_workspace(const FileHandle& channel);

/// Copies its ordinary files, never through a link, and no more than a bound allows.
void copy_out(const FileHandle& workspace, const Path& above, std::int64_t most_bytes);

/// In the child. False if the system calls that would escape the bounds cannot be denied.
bool confine_program();

/// In bytes, or in files: empty ones take no room, and yet they take the kernel's memory.
bool has_outgrown_workspace(const Path& above, std::int64_t workspace_bytes);

}  // namespace plegma
