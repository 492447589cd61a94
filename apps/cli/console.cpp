#include "cli/console.hpp"

#include <algorithm>
#include <cmath>
#include <cstdlib>

#include "platform/helper_thread.hpp"
#include "platform/signals.hpp"
#include "platform/terminal.hpp"
#include "util/lookup.hpp"

namespace plegma::cli {

void Console::write(std::string_view bytes) {
  clear_progress();
  write_standard_output(bytes);
}

void Console::print(const Text& result) {
  write(result.in(language_) + "\n");
}

void Console::print_apart(const Text& result) {
  write("\n" + result.in(language_) + "\n");
}

void Console::clear_screen() {
  if (is_capable_terminal(StandardStream::output)) write("\x1B[H\x1B[2J");
}

void Console::note(const Text& remark) {
  clear_progress();
  write_standard_error(remark.in(language_) + "\n");
}

void Console::keep_notes(const Source& source) {
  kept_notes_.insert(kept_notes_.end(), source.notes().begin(), source.notes().end());
}

void Console::show_notes() {
  clear_progress();
  for (const Text& remark : std::exchange(kept_notes_, {})) note(remark);
}

void Console::progress(const Text& state) {
  throw_if_interrupted();
  const auto now = std::chrono::steady_clock::now();
  if (now < next_progress_) return;
  next_progress_ = now + std::chrono::milliseconds(100);
  if (!is_capable_terminal(StandardStream::error)) return;
  write_standard_error("\r" + state.in(language_) + "\x1B[K");
  shows_progress_ = true;
}

void Console::progress_now(const Text& state) {
  next_progress_ = {};
  progress(state);
}

void Console::clear_progress() {
  if (std::exchange(shows_progress_, false)) write_standard_error("\r\x1B[K");
}

Budget Console::budget(double seconds) {
  Budget budget(seconds, [this](double used, double allowed) {
    if (used < 0.3) return;
    progress(say({"searching: {0}% of the time budget used",
                  "αναζήτηση: πέρασε το {0}% του διαθέσιμου χρόνου"},
                 std::lround(100 * std::min(used / allowed, 1.0))));
  });
  budget.do_both = do_both_if_worthwhile();
  return budget;
}

void require_one_standard_input(std::initializer_list<std::optional<std::string>> paths) {
  if (count_in(paths, std::optional<std::string>("-")) <= 1) return;
  throw Error(say({"only one file can come from standard input",
                   "μόνο ένα αρχείο μπορεί να έρθει από την τυπική είσοδο"}));
}

TerminalStyle Console::style() const {
  const char* const refusal = std::getenv("NO_COLOR");
  return {language_, terminal_width().value_or(80),
          (refusal == nullptr || *refusal == 0) && is_capable_terminal(StandardStream::output)};
}

}  // namespace plegma::cli
