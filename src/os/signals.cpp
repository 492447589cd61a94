#include "os/signals.hpp"

#include <unistd.h>

#include <atomic>

namespace plegma {
namespace {

// Past these the process ends as it stands. Each supervisor then stops its own program.
constexpr unsigned kSecondsToNotice = 2;
constexpr unsigned kSecondsToCleanUp = 10;

constinit std::atomic<int> noted_signal = 0;
constinit std::atomic<bool> is_cleaning_up = false;

}  // namespace

InterruptionGuard::InterruptionGuard() {
  struct sigaction noting {};
  noting.sa_handler = [](int signal) {
    if (noted_signal.exchange(signal) != 0) return;
    std::signal(SIGALRM, [](int) { die_of({noted_signal}); });
    alarm(kSecondsToNotice);
  };
  for (std::size_t index = 0; index < kSignals.size(); ++index) {
    sigaction(kSignals[index], nullptr, &previous_[index]);
    // Under nohup, a hang-up must go on being ignored.
    if (kSignals[index] == SIGHUP && previous_[index].sa_handler == SIG_IGN) continue;
    sigaction(kSignals[index], &noting, nullptr);
  }
}

InterruptionGuard::~InterruptionGuard() {
  for (std::size_t index = 0; index < kSignals.size(); ++index)
    sigaction(kSignals[index], &previous_[index], nullptr);
}

void ignore_write_signals() {
  std::signal(SIGPIPE, SIG_IGN);
  std::signal(SIGXFSZ, SIG_IGN);
}

void die_of(const Interrupted& interruption) {
  std::signal(interruption.signal, SIG_DFL);
  std::raise(interruption.signal);
}

bool is_interrupted() {
  return noted_signal != 0;
}

void throw_if_interrupted() {
  if (!is_interrupted()) return;
  if (!is_cleaning_up.exchange(true)) alarm(kSecondsToCleanUp);
  throw Interrupted{noted_signal};
}

}  // namespace plegma
