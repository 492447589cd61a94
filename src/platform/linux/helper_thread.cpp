#include "platform/helper_thread.hpp"

#include <pthread.h>
#include <sched.h>

#include <utility>

namespace plegma {

int usable_cores() {
  cpu_set_t cores;
  return sched_getaffinity(0, sizeof cores, &cores) == 0 ? CPU_COUNT(&cores) : 1;
}

struct HelperThread::Thread {
  std::function<void()> job;
  cpu_set_t cores{};
  pthread_t handle{};
};

HelperThread::HelperThread(std::function<void()> job) : thread_(new Thread{std::move(job)}) {
  const int here = sched_getcpu();
  if (here < 0 || sched_getaffinity(0, sizeof thread_->cores, &thread_->cores) != 0) return;
  cpu_set_t others = thread_->cores;
  CPU_CLR(here, &others);
  pthread_attr_t attributes;
  if (CPU_COUNT(&others) == 0 || pthread_attr_init(&attributes) != 0) return;
  const auto work = [](void* self) -> void* {
    const Thread& own = *static_cast<Thread*>(self);
    sched_setaffinity(0, sizeof own.cores, &own.cores);  // from now on it may move
    own.job();
    return nullptr;
  };
  has_started_ = pthread_attr_setaffinity_np(&attributes, sizeof others, &others) == 0 &&
                 pthread_create(&thread_->handle, &attributes, work, thread_.get()) == 0;
  pthread_attr_destroy(&attributes);
}

HelperThread::~HelperThread() {
  if (has_started_) pthread_join(thread_->handle, nullptr);
}

}  // namespace plegma
