// The pipes of joined runs. Each system has its own of these functions.
#pragma once

#include <functional>
#include <memory>

#include "platform/file_streams.hpp"

namespace plegma {

/// A pipe between Plegma and a program.
struct ProgramPipe {
  enum class Direction { to_program, from_program };

  FileHandle ours;
  FileHandle theirs;   // may be closed, if the pipe has a name
  std::string name{};  // by which the program opens it
};

ProgramPipe make_pipe(ProgramPipe::Direction direction, bool is_named);

/// Closes the program's end once the program has gone, so that `relay` can finish.
void release(ProgramPipe& pipe);

/// Copies from one pipe to the other until the first has ended, and all of it is delivered or has
/// no reader. It keeps what the reader is not ready for, so the writer never waits. `admit` sees
/// each piece first, and one that it refuses is dropped.
void relay(const ProgramPipe& from, const ProgramPipe& to,
           const std::function<bool(std::string_view)>& admit);

/// While the result lives, this thread stays on one core, with the threads and the programs that it
/// starts. To wake a reader on another core takes several times as long as a whole exchange on one.
std::shared_ptr<void> keep_to_one_core();

}  // namespace plegma
