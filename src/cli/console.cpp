#include "cli/console.hpp"

#include <sys/ioctl.h>
#include <unistd.h>

#include <algorithm>
#include <cmath>
#include <cstdlib>

#include "model/lookup.hpp"

namespace plegma::cli {
namespace {

/// If standard error cannot be written, there is nowhere left to say so.
void write_remark(const std::string& text) {
  [[maybe_unused]] const ssize_t written = write(STDERR_FILENO, text.data(), text.size());
}

bool is_capable_terminal(int descriptor) {
  const char* const kind = std::getenv("TERM");
  return isatty(descriptor) == 1 && (kind == nullptr || std::string_view(kind) != "dumb");
}

}  // namespace

Console::Console(Language language) : language_(language), results_(STDOUT_FILENO, "<stdout>") {}

void Console::write(std::string_view bytes) {
  clear_progress();
  results_.write(bytes);
}

void Console::print(const Text& result) {
  write(result.in(language_) + "\n");
}

void Console::note(const Text& remark) {
  clear_progress();
  write_remark(remark.in(language_) + "\n");
}

void Console::keep_notes(const Source& source) {
  kept_notes_.insert(kept_notes_.end(), source.notes().begin(), source.notes().end());
}

void Console::show_notes() {
  clear_progress();
  for (const Text& remark : std::exchange(kept_notes_, {})) note(remark);
}

void Console::progress(const Text& state) {
  const auto now = std::chrono::steady_clock::now();
  if (now < next_progress_) return;
  next_progress_ = now + std::chrono::milliseconds(100);
  if (!is_capable_terminal(STDERR_FILENO)) return;
  write_remark("\r" + state.in(language_) + "\x1B[K");
  shows_progress_ = true;
}

void Console::clear_progress() {
  if (std::exchange(shows_progress_, false)) write_remark("\r\x1B[K");
}

Budget Console::budget(double seconds) {
  return Budget(seconds, [this](double used, double allowed) {
    if (used < 0.3) return;
    progress(say({"searching: {0}% of the time budget used",
                  "αναζήτηση: πέρασε το {0}% του διαθέσιμου χρόνου"},
                 std::lround(100 * std::min(used / allowed, 1.0))));
  });
}

bool Console::has_colour() {
  const char* const refusal = std::getenv("NO_COLOR");
  return (refusal == nullptr || *refusal == 0) && is_capable_terminal(STDOUT_FILENO);
}

void require_one_standard_input(std::initializer_list<std::optional<std::string>> paths) {
  if (count_in(paths, std::optional<std::string>("-")) <= 1) return;
  throw Error(say({"only one file can come from standard input",
                   "μόνο ένα αρχείο μπορεί να έρθει από την τυπική είσοδο"}));
}

TerminalStyle Console::style() const {
  winsize size{};
  const bool is_known = ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_col > 0;
  return {language_, is_known ? size.ws_col : 80U, has_colour()};
}

}  // namespace plegma::cli
