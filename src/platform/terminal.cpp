#include "platform/terminal.hpp"

#include <unistd.h>

#include "platform/file_streams.hpp"

namespace plegma {

void write_standard_output(std::string_view bytes) {
  FileSink(STDOUT_FILENO, "<stdout>").write(bytes);
}

void write_standard_error(std::string_view bytes) {
  for (std::ptrdiff_t count = 0; !bytes.empty() && (count = write_some(STDERR_FILENO, bytes)) > 0;)
    bytes.remove_prefix(static_cast<std::size_t>(count));
}

}  // namespace plegma
