#include "platform/helper_thread.hpp"

#include <bit>
#include <system_error>
#include <thread>

#include "platform/windows/win32.hpp"

namespace plegma {

int usable_cores() {
  DWORD_PTR own = 0;
  DWORD_PTR all = 0;
  GetProcessAffinityMask(GetCurrentProcess(), &own, &all);
  return std::max(std::popcount(own), 1);
}

struct HelperThread::Thread {
  std::jthread handle;
};

HelperThread::HelperThread(std::function<void()> job) {
  try {
    if (usable_cores() > 1) thread_ = std::make_unique<Thread>(std::jthread(std::move(job)));
  } catch (const std::system_error&) {
    return;
  }
  has_started_ = thread_ != nullptr;
}

HelperThread::~HelperThread() = default;

}  // namespace plegma
