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

void write_file(const Path& path, std::string_view bytes, bool is_executable) {
  std::error_code unused;  // `open` reports it
  std::filesystem::create_directories(path.parent_path(), unused);
  const FileHandle file(
      open(path.c_str(), O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, is_executable ? 0777 : 0666));
  if (file.number() < 0) fail_to_write(path.native(), errno);
  FileSink(file.number(), path).write(bytes);
}

Path temporary_files_folder() {
  const char* const named = std::getenv("TMPDIR");
  return named != nullptr && *named != 0 ? named : "/tmp";
}

TempFolder::TempFolder(const Path& parent) {
  std::string name = std::filesystem::absolute(parent) / "plegma-XXXXXX";
  if (mkdtemp(name.data()) == nullptr) fail_to_write(parent.native(), errno);
  path_ = name;
}

TempFolder::~TempFolder() {
  std::error_code unused;  // a destructor has no one to tell
  std::filesystem::remove_all(path_, unused);
}

bool is_within(const Path& path, const Path& folder) {
  return (path / "").native().starts_with((folder / "").native());
}

}  // namespace plegma
