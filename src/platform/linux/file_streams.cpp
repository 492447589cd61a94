#include "platform/file_streams.hpp"

#include <fcntl.h>
#include <unistd.h>

namespace plegma {

FileHandle open_to_read(const Path& path) {
  return FileHandle(path == "-" ? fcntl(STDIN_FILENO, F_DUPFD_CLOEXEC, 3)
                                : open(path.c_str(), O_RDONLY | O_CLOEXEC));
}

FileHandle open_to_write(const Path& path, OutputFile::Mode mode) {
  using Mode = OutputFile::Mode;
  const int flags = O_WRONLY | O_CREAT | O_CLOEXEC | (mode == Mode::append ? O_APPEND : O_TRUNC);
  return FileHandle(open(path.c_str(), flags, mode == Mode::executable ? 0777 : 0666));
}

std::ptrdiff_t read_some(int number, char* into, std::size_t most) {
  return read(number, into, most);
}

std::ptrdiff_t write_some(int number, std::string_view bytes) {
  return write(number, bytes.data(), bytes.size());
}

}  // namespace plegma
