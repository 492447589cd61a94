#include "os/signals.hpp"

#include <atomic>

namespace plegma {
namespace {

constinit std::atomic<int> noted_signal = 0;

}  // namespace

InterruptionGuard::InterruptionGuard() {
  struct sigaction noting {};
  noting.sa_handler = [](int signal) { noted_signal = signal; };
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
  if (is_interrupted()) throw Interrupted{noted_signal};
}

}  // namespace plegma
