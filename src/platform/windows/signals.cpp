#include "platform/signals.hpp"

#include <atomic>
#include <csignal>

#include "platform/windows/win32.hpp"

namespace plegma {
namespace {

// Past these the process ends as it stands. Each job then stops its own program.
constexpr DWORD kMillisecondsToNotice = 2'000;
constexpr DWORD kMillisecondsToCleanUp = 10'000;

constinit std::atomic<int> guards = 0;
constinit std::atomic<bool> is_noted = false;
constinit std::atomic<bool> is_cleaning_up = false;

/// It has a thread of its own. When the console is closed, the process lasts only until it returns.
BOOL WINAPI on_console_event(DWORD /*event*/) {
  if (guards == 0) return FALSE;
  is_noted = true;
  Sleep(kMillisecondsToNotice);
  if (is_cleaning_up) Sleep(kMillisecondsToCleanUp);
  return FALSE;
}

}  // namespace

InterruptionGuard::InterruptionGuard() {
  [[maybe_unused]] static const BOOL is_listening = SetConsoleCtrlHandler(on_console_event, TRUE);
  ++guards;
}

InterruptionGuard::~InterruptionGuard() {
  --guards;
}

void ignore_write_signals() {}

void die_of(const Interrupted& interruption) {
  constexpr UINT kAsShellsSayIt = 128;
  ExitProcess(interruption.signal == SIGINT ? STATUS_CONTROL_C_EXIT
                                            : kAsShellsSayIt + interruption.signal);
}

bool is_interrupted() {
  return is_noted;
}

void throw_if_interrupted() {
  if (!is_noted) return;
  is_cleaning_up = true;
  throw Interrupted{SIGINT};
}

}  // namespace plegma
