// A thread for a few milliseconds of work. Linux often starts a new thread on its parent's core,
// and moves it only when such work is over; this one starts on another.
#pragma once

#include <functional>
#include <memory>

namespace plegma {

/// Those that this process may run on.
int usable_cores();

class HelperThread {
 public:
  /// `job` must not throw. It is not run if there is no other core, or no thread to be had.
  explicit HelperThread(std::function<void()> job);
  HelperThread(const HelperThread&) = delete;
  HelperThread& operator=(const HelperThread&) = delete;
  /// Waits for the job.
  ~HelperThread();

  bool has_started() const { return has_started_; }

 private:
  struct Thread;

  std::unique_ptr<Thread> thread_;
  bool has_started_ = false;
};

/// Does both jobs, at once if it can. Only the first may throw.
inline void do_both(const std::function<void()>& one, const std::function<void()>& other) {
  const HelperThread helper(other);
  one();
  if (!helper.has_started()) other();
}

/// Null with one core, where it is not worth splitting a job.
inline auto do_both_if_worthwhile() {
  return usable_cores() > 1 ? do_both : nullptr;
}

}  // namespace plegma
