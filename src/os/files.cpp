#include "os/files.hpp"

#include <fcntl.h>

#include <cerrno>
#include <cstdlib>

#include "os/file_streams.hpp"
#include "os/system_errors.hpp"

namespace plegma {

std::string read_file(const Path& path, std::size_t most) {
  FileSource source(std::filesystem::absolute(path), path);
  return read_all(source, most);
}

void write_file(const Path& path, std::string_view bytes) {
  std::error_code unused;  // `open` reports it
  std::filesystem::create_directories(path.parent_path(), unused);
  const FileHandle file(open(path.c_str(), O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0666));
  if (file.number() < 0) fail_to_write(path.native(), errno);
  FileSink(file.number(), path).write(bytes);
}

TempFolder::TempFolder(const Path& parent) {
  const char* const from_environment = std::getenv("TMPDIR");
  const Path usual =
      from_environment != nullptr && *from_environment != 0 ? from_environment : "/tmp";
  const Path folder = parent.empty() ? usual : parent;
  std::string name = std::filesystem::absolute(folder) / "plegma-XXXXXX";
  if (mkdtemp(name.data()) == nullptr) fail_to_write(folder.native(), errno);
  path_ = name;
}

TempFolder::~TempFolder() {
  std::error_code unused;  // a destructor has no one to tell
  std::filesystem::remove_all(path_, unused);
}

}  // namespace plegma
