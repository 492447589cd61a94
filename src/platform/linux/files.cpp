#include "platform/files.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <cstdio>
#include <cstdlib>
#include <tuple>

#include "platform/saving.hpp"
#include "platform/system_errors.hpp"

namespace plegma {

Path absolute_path(const Path& path) {
  return std::filesystem::absolute(path);
}

Path temporary_files_folder() {
  const char* const named = std::getenv("TMPDIR");
  return named != nullptr && *named != 0 ? named : "/tmp";
}

Path cache_folder() {
  const char* const named = std::getenv("XDG_CACHE_HOME");
  const char* const home = std::getenv("HOME");
  if (named != nullptr && *named == '/') return Path(named) / "plegma";
  return home != nullptr && *home == '/' ? Path(home) / ".cache/plegma" : Path();
}

std::string stamp_of(const Path& file) {
  struct stat facts {};
  if (stat(file.c_str(), &facts) != 0) return {};
  return fmt::format("{} {} {}.{};", facts.st_ino, facts.st_size, facts.st_mtim.tv_sec,
                     facts.st_mtim.tv_nsec);
}

void mark_as_used(const Path& folder) {
  utimensat(AT_FDCWD, folder.c_str(), nullptr, 0);
}

Path spelled_for_tools(const Path& path) {
  return path;
}

TempFolder::TempFolder(const Path& parent) {
  std::string name = absolute_path(parent) / "plegma-XXXXXX";
  if (mkdtemp(name.data()) == nullptr) fail_to_write(parent.text(), errno);
  path_ = name;
}

TempFolder::~TempFolder() {
  std::error_code unused;  // a destructor has no one to tell
  std::filesystem::remove_all(path_, unused);
}

FolderLock::FolderLock(const Path& folder) {
  const auto opened =
      std::make_shared<FileHandle>(open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC));
  is_held_by_another_ = flock(opened->number(), LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK;
  held_ = opened;
}

bool is_executable_file(const Path& path) {
  std::error_code unused;
  return access(path.c_str(), X_OK) == 0 && std::filesystem::is_regular_file(path, unused);
}

bool is_device_or_pipe(const Path& path) {
  std::error_code unused;
  return std::filesystem::is_other(path, unused);
}

Path resolved(const Path& path) {
  if (path.empty()) fail_to_write("''", ENOENT);
  std::error_code error;
  const Path real = std::filesystem::weakly_canonical(absolute_path(path), error);
  if (error) fail_to_write(path.text(), error.value());
  return real.has_filename() ? real : real.parent_path();
}

void require_writable_parent(const Path& target, const Path& shown) {
  if (access((target.parent_path() / ".").c_str(), W_OK) != 0) fail_to_write(shown.text(), errno);
}

void move_into_place(const Path& from, const Path& to, const Path& shown) {
  if (struct stat earlier{}; lstat(to.c_str(), &earlier) == 0 && S_ISREG(earlier.st_mode) &&
                             !std::filesystem::is_symlink(from)) {
    // Only root may give a file away, but a member of its group may keep that.
    std::ignore = chown(from.c_str(), static_cast<uid_t>(-1), earlier.st_gid);
    chmod(from.c_str(), earlier.st_mode & ACCESSPERMS);
    std::ignore = chown(from.c_str(), earlier.st_uid, static_cast<gid_t>(-1));
  }
  if (std::rename(from.c_str(), to.c_str()) != 0) fail_to_write(shown.text(), errno);
}

}  // namespace plegma
