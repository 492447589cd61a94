#include "os/helper_thread.hpp"

#include <utility>

namespace plegma {

int usable_cores() {
  cpu_set_t cores;
  return sched_getaffinity(0, sizeof cores, &cores) == 0 ? CPU_COUNT(&cores) : 1;
}

HelperThread::HelperThread(std::function<void()> job) : job_(std::move(job)) {
  const int here = sched_getcpu();
  if (here < 0 || sched_getaffinity(0, sizeof cores_, &cores_) != 0) return;
  cpu_set_t others = cores_;
  CPU_CLR(here, &others);
  pthread_attr_t attributes;
  if (CPU_COUNT(&others) == 0 || pthread_attr_init(&attributes) != 0) return;
  const auto work = [](void* self) -> void* {
    const HelperThread& helper = *static_cast<HelperThread*>(self);
    sched_setaffinity(0, sizeof helper.cores_, &helper.cores_);  // from now on it may move
    helper.job_();
    return nullptr;
  };
  has_started_ = pthread_attr_setaffinity_np(&attributes, sizeof others, &others) == 0 &&
                 pthread_create(&thread_, &attributes, work, this) == 0;
  pthread_attr_destroy(&attributes);
}

HelperThread::~HelperThread() {
  if (has_started_) pthread_join(thread_, nullptr);
}

void do_both(const std::function<void()>& one, const std::function<void()>& other) {
  const HelperThread helper(other);
  one();
  if (!helper.has_started()) other();
}

}  // namespace plegma
