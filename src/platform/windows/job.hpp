// A job holds a program and all that it starts. They end when its handle closes, which it does even
// when Plegma is killed.
#pragma once

#include <map>

#include "platform/runner.hpp"
#include "platform/windows/win32.hpp"

namespace plegma {

class Job {
 public:
  struct Usage {
    double cpu_seconds = 0;
    double system_seconds = 0;
    std::int64_t memory_kb = 0;  // in use, as on Linux, and not merely reserved or committed
  };

  /// Its own limits are only a backstop. Whoever runs it must watch `usage`.
  explicit Job(const RunLimits& limits);

  HANDLE handle() const { return job_.get(); }

  /// So that its figures count even if it ends before the first look.
  void note_start(HANDLE process, HANDLE main_thread);

  /// The total time and the peak of memory so far.
  Usage usage();

  /// For a job that is using no time. False if a thread sleeps, or waits for a processor or a page.
  bool may_be_reading() const;

  /// Whether a process has asked for more memory than the machine has.
  bool was_refused_memory() const;

  /// Returns once every process has gone.
  void stop();

 private:
  void find_processes();
  Usage time_of_threads();
  Usage time_of_consoles() const;

  Handle job_;
  Handle messages_;
  std::map<DWORD, Handle> processes_;  // by id; a handle is empty if its process is not to count
  std::vector<Handle> console_hosts_;
  std::map<DWORD, Handle> threads_;
  int looks_ = 0;
  std::int64_t peak_bytes_ = 0;
};

}  // namespace plegma
