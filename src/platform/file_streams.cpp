#include "platform/file_streams.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <cerrno>
#include <csignal>

#include "platform/signals.hpp"
#include "platform/system_errors.hpp"

namespace plegma {

FileHandle::~FileHandle() {
  if (number_ >= 0) close(number_);
}

FileSource::FileSource(const std::string& path)
    : FileSource(path, path == "-" ? "<stdin>" : path) {}

FileSource::FileSource(const Path& path, std::string name)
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

OutputFile::OutputFile(const Path& path, Mode mode)
    : opened_(open(path.c_str(),
                   O_WRONLY | O_CREAT | O_CLOEXEC | (mode == Mode::append ? O_APPEND : O_TRUNC),
                   mode == Mode::executable ? 0777 : 0666)),
      sink_(opened_.number(), path) {
  if (opened_.number() < 0) fail_to_write(path.text(), errno);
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
