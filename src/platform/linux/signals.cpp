#include "platform/signals.hpp"

#include <unistd.h>

#include <array>
#include <atomic>
#include <csignal>

namespace plegma {
namespace {

// Past these the process ends as it stands. Each supervisor then stops its own program.
constexpr unsigned kSecondsToNotice = 2;
constexpr unsigned kSecondsToCleanUp = 10;

constexpr std::array kSignals{SIGINT, SIGTERM, SIGHUP, SIGQUIT};

constinit std::atomic<int> guards = 0;
constinit std::array<struct sigaction, kSignals.size()> previous_actions{};
constinit std::atomic<int> noted_signal = 0;
constinit std::atomic<bool> is_cleaning_up = false;

}  // namespace

InterruptionGuard::InterruptionGuard() {
  if (guards++ > 0) return;
  struct sigaction noting {};
  noting.sa_handler = [](int signal) {
    if (noted_signal.exchange(signal) != 0) return;
    std::signal(SIGALRM, [](int) { die_of({noted_signal}); });
    alarm(kSecondsToNotice);
  };
  for (std::size_t index = 0; index < kSignals.size(); ++index) {
    sigaction(kSignals[index], nullptr, &previous_actions[index]);
    // Under nohup, a hang-up must go on being ignored.
    if (kSignals[index] == SIGHUP && previous_actions[index].sa_handler == SIG_IGN) continue;
    sigaction(kSignals[index], &noting, nullptr);
  }
}

InterruptionGuard::~InterruptionGuard() {
  if (--guards > 0) return;
  for (std::size_t index = 0; index < kSignals.size(); ++index)
    sigaction(kSignals[index], &previous_actions[index], nullptr);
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
