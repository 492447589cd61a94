#include "platform/file_streams.hpp"

#include <unistd.h>

#include <cerrno>

#include "platform/signals.hpp"
#include "platform/system_errors.hpp"

namespace plegma {

FileHandle::~FileHandle() {
  if (number_ >= 0) close(number_);
}

FileSource::FileSource(const std::string& path)
    : FileSource(path, path == "-" ? "<stdin>" : path) {}

FileSource::FileSource(const Path& path, std::string name)
    : Source(std::move(name)), opened_(open_to_read(path)) {
  if (opened_.number() < 0) fail_to_read(this->name(), errno);
}

std::size_t FileSource::read(char* into, std::size_t most) {
  for (;;) {
    const std::ptrdiff_t count = read_some(opened_.number(), into, most);
    if (count >= 0) return static_cast<std::size_t>(count);
    if (errno != EINTR) fail_to_read(name(), errno);
    throw_if_interrupted();
  }
}

OutputFile::OutputFile(const Path& path, Mode mode)
    : opened_(open_to_write(path, mode)), sink_(opened_.number(), path) {
  if (opened_.number() < 0) fail_to_write(path.text(), errno);
}

void FileSink::write(std::string_view bytes) {
  while (!bytes.empty()) {
    const std::ptrdiff_t count = write_some(number_, bytes);
    if (count >= 0) {
      bytes.remove_prefix(static_cast<std::size_t>(count));
    } else if (errno == EPIPE) {
      throw Interrupted{Interrupted::kClosedPipe};
    } else if (errno != EINTR) {
      fail_to_write(name_, errno);
    } else {
      throw_if_interrupted();
    }
  }
}

}  // namespace plegma
