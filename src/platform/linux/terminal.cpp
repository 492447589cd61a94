#include "platform/terminal.hpp"

#include <sys/ioctl.h>
#include <unistd.h>

#include <cstdlib>

namespace plegma {

bool is_capable_terminal(StandardStream stream) {
  const char* const kind = std::getenv("TERM");
  return isatty(stream == StandardStream::output ? STDOUT_FILENO : STDERR_FILENO) == 1 &&
         (kind == nullptr || std::string_view(kind) != "dumb");
}

bool is_input_typed() {
  return isatty(STDIN_FILENO) == 1;
}

std::optional<std::size_t> terminal_width() {
  winsize size{};
  if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) != 0 || size.ws_col == 0) return std::nullopt;
  return size.ws_col;
}

}  // namespace plegma
