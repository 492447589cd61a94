#include "platform/files.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include <cerrno>
#include <cstdlib>

#include "platform/file_streams.hpp"
#include "platform/system_errors.hpp"

namespace plegma {

std::string read_file(const Path& path, std::size_t most) {
  FileSource source(std::filesystem::absolute(path), path);
  return read_all(source, most);
}

void write_file(const Path& path, std::string_view bytes, bool is_executable) {
  std::error_code unused;  // `open` reports it
  std::filesystem::create_directories(path.parent_path(), unused);
  OutputFile(path, is_executable ? OutputFile::Mode::executable : OutputFile::Mode::replace)
      .write(bytes);
}

Path temporary_files_folder() {
  const char* const named = std::getenv("TMPDIR");
  return named != nullptr && *named != 0 ? named : "/tmp";
}

TempFolder::TempFolder(const Path& parent) {
  std::string name = std::filesystem::absolute(parent) / "plegma-XXXXXX";
  if (mkdtemp(name.data()) == nullptr) fail_to_write(parent.text(), errno);
  path_ = name;
}

TempFolder::~TempFolder() {
  std::error_code unused;  // a destructor has no one to tell
  std::filesystem::remove_all(path_, unused);
}

FolderLock::FolderLock(const Path& folder)
    : folder_(open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC)),
      is_held_by_another_(flock(folder_.number(), LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) {
}

bool is_executable_file(const Path& path) {
  std::error_code unused;
  return access(path.c_str(), X_OK) == 0 && std::filesystem::is_regular_file(path, unused);
}

bool is_within(const Path& path, const Path& folder) {
  return (path / "").text().starts_with((folder / "").text());
}

}  // namespace plegma
