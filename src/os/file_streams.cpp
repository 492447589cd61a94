#include "os/file_streams.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <cerrno>
#include <csignal>

#include "os/signals.hpp"
#include "os/system_errors.hpp"

namespace plegma {

FileHandle::~FileHandle() {
  if (number_ >= 0) close(number_);
}

FileSource::FileSource(const std::string& path)
    : FileSource(path, path == "-" ? "<stdin>" : path) {}

FileSource::FileSource(const std::string& path, std::string name)
    : Source(std::move(name)),
      opened_(path == "-" ? fcntl(STDIN_FILENO, F_DUPFD_CLOEXEC, 3)
                          : open(path.c_str(), O_RDONLY | O_CLOEXEC)) {
  if (opened_.number() < 0) fail_to_read(this->name(), errno);
}

std::size_t FileSource::read(char* into, std::size_t most) {
  for (;;) {
    const ssize_t count = ::read(opened_.number(), into, most);
    if (count >= 0) return static_cast<std::size_t>(count);
    if (errno != EINTR) fail_to_read(name(), errno);
    throw_if_interrupted();
  }
}

void FileSink::write(std::string_view bytes) {
  while (!bytes.empty()) {
    const ssize_t count = ::write(number_, bytes.data(), bytes.size());
    if (count >= 0) {
      bytes.remove_prefix(static_cast<std::size_t>(count));
    } else if (errno == EPIPE) {
      throw Interrupted{SIGPIPE};
    } else if (errno != EINTR) {
      fail_to_write(name_, errno);
    } else {
      throw_if_interrupted();
    }
  }
}

}  // namespace plegma
