#include "platform/saving.hpp"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <cstdio>
#include <tuple>

#include "platform/signals.hpp"
#include "platform/system_errors.hpp"
#include "util/unicode.hpp"

namespace plegma {
namespace {

namespace fs = std::filesystem;

bool is_device_or_pipe(const Path& path) {
  std::error_code unused;
  return fs::is_other(path, unused);
}

}  // namespace

Path resolved(const Path& path) {
  if (path.empty()) fail_to_write("''", ENOENT);
  std::error_code error;
  const Path real = fs::weakly_canonical(fs::absolute(path), error);
  if (error) fail_to_write(path.text(), error.value());
  return real.has_filename() ? real : real.parent_path();
}

bool is_there(const Path& path) {
  std::error_code unused;
  return fs::exists(fs::symlink_status(path, unused));
}

void fail_because_it_exists(const Path& path) {
  throw PathTaken(say({"{0} already exists", "το {0} υπάρχει ήδη"}, printable(path.text())));
}

void require_writable_parent(const Path& target, const Path& shown) {
  if (access((target.parent_path() / ".").c_str(), W_OK) != 0) fail_to_write(shown.text(), errno);
}

void move_into_place(const Path& from, const Path& to, const Path& shown) {
  if (struct stat earlier{};
      lstat(to.c_str(), &earlier) == 0 && S_ISREG(earlier.st_mode) && !fs::is_symlink(from)) {
    // Only root may give a file away, but a member of its group may keep that.
    std::ignore = chown(from.c_str(), static_cast<uid_t>(-1), earlier.st_gid);
    chmod(from.c_str(), earlier.st_mode & ACCESSPERMS);
    std::ignore = chown(from.c_str(), earlier.st_uid, static_cast<gid_t>(-1));
  }
  if (std::rename(from.c_str(), to.c_str()) != 0) fail_to_write(shown.text(), errno);
}

void move_with_folders(const Path& from, const Path& to) {
  std::error_code unused;  // the move reports it
  fs::create_directories(to.parent_path(), unused);
  move_into_place(from, to, to);
}

void require_room_for_file(const Path& path, bool replace) {
  if (is_device_or_pipe(path)) return;
  const Path target = resolved(path);
  if (fs::is_directory(target) || !path.has_filename()) fail_to_write(path.text(), EISDIR);
  if (!replace && is_there(target)) fail_because_it_exists(path);
  require_writable_parent(target, path);
}

void save_file(const Path& path, std::string_view bytes, bool replace) {
  if (is_device_or_pipe(path)) return write_file(path, bytes);
  make_and_save_file(path, replace, [bytes](const Path& file) { write_file(file, bytes); });
}

void make_and_save_file(const Path& path, bool replace,
                        const std::function<void(const Path&)>& make) {
  require_room_for_file(path, replace);
  const bool is_device = is_device_or_pipe(path);
  const Path target = is_device ? path : resolved(path);
  const InterruptionGuard guard;
  const TempFolder stage(is_device ? temporary_files_folder() : target.parent_path());
  const Path made = stage.path() / target.filename();
  make(made);
  if (is_device) return write_file(path, read_file(made));
  require_room_for_file(path, replace);  // again: making it may have taken a while
  move_into_place(made, target, path);
}

bool is_same_file(const Path& first, const Path& second) {
  std::error_code unused;
  return fs::equivalent(first, second, unused);
}

}  // namespace plegma
