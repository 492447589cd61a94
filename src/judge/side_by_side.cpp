#include "judge/side_by_side.hpp"

namespace plegma {

/// Counts as running for as long as it lives.
class SideBySideRunner::Turn {
 public:
  explicit Turn(const SideBySideRunner& owner) : owner_(owner) {
    const std::lock_guard in_line(owner_.queue_);
    const std::lock_guard lock(owner_.mutex_);
    ++owner_.running_;
  }
  Turn(const Turn&) = delete;
  Turn& operator=(const Turn&) = delete;
  ~Turn() {
    const std::lock_guard lock(owner_.mutex_);
    if (--owner_.running_ == 0) owner_.has_emptied_.notify_all();
  }

 private:
  const SideBySideRunner& owner_;
};

RunResult SideBySideRunner::run(const RunRequest& request) const {
  const double limit = request.limits.cpu_seconds;
  {
    const Turn turn(*this);
    if (!request.decides_verdict) return runner_.run(request);
    RunRequest lenient = request;
    lenient.limits.cpu_seconds = 2 * limit;
    RunResult result = runner_.run(lenient);
    RunReport& report = result.report;
    if (report.cpu_seconds <= limit) return result;
    if (report.broken == RunReport::Limit::time) {
      report.cpu_seconds -= limit;  // where it would have been stopped
      return result;
    }
  }
  const std::lock_guard in_line(queue_);
  std::unique_lock lock(mutex_);
  has_emptied_.wait(lock, [this] { return running_ == 0; });
  lock.unlock();
  return runner_.run(request);
}

}  // namespace plegma
