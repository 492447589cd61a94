// Notes the files that a program asks for and does not find, as strace would show them. That works
// in every language, and for a name that is put together while the program runs.
#pragma once

#include <sys/types.h>

#include <string>
#include <vector>

#include "platform/runner.hpp"

namespace plegma {

class FileTracer {
 public:
  /// In the child, just before it loads the program. Does nothing where tracing is not allowed.
  static void ask_to_be_traced();

  explicit FileTracer(const Path& folder);

  /// Takes a stop that waitpid reported, and lets the thread go on.
  void resume(pid_t thread, int status);

  /// Whether there was any stop.
  bool is_working() const { return stops_ > 0; }

  /// Only those in the program's folder or the one above, each once.
  const std::vector<MissingFile>& missing_files() const { return missing_; }

 private:
  void look_at_call(pid_t thread);

  Path folder_;
  int stops_ = 0;
  std::vector<MissingFile> missing_;
};

}  // namespace plegma
