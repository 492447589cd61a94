#include "os/saving.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <cerrno>
#include <cstdio>

#include "os/signals.hpp"
#include "os/system_errors.hpp"
#include "text/unicode.hpp"

namespace plegma {
namespace {

namespace fs = std::filesystem;

/// Absolute, with links followed, so that a link is written through and not replaced.
Path resolved(const Path& path) {
  if (path.empty()) fail_to_write("''", ENOENT);
  std::error_code error;
  const Path real = fs::weakly_canonical(fs::absolute(path), error);
  if (error) fail_to_write(path.native(), error.value());
  return real.has_filename() ? real : real.parent_path();
}

bool is_there(const Path& path) {
  std::error_code unused;
  return fs::exists(fs::symlink_status(path, unused));
}

bool is_device_or_pipe(const Path& path) {
  std::error_code unused;
  return fs::is_other(path, unused);
}

void require_writable_parent(const Path& target, const Path& shown) {
  if (access((target.parent_path() / ".").c_str(), W_OK) != 0) fail_to_write(shown.native(), errno);
}

void move_or_fail(const Path& from, const Path& to, const Path& shown) {
  if (std::rename(from.c_str(), to.c_str()) != 0) fail_to_write(shown.native(), errno);
}

[[noreturn]] void fail_because_it_exists(const Path& path) {
  throw PathTaken(say({"{0} already exists", "το {0} υπάρχει ήδη"}, printable(path.native())));
}

}  // namespace

void require_room_for_file(const Path& path, bool replace) {
  if (is_device_or_pipe(path)) return;
  const Path target = resolved(path);
  if (fs::is_directory(target) || !path.has_filename()) fail_to_write(path.native(), EISDIR);
  if (!replace && is_there(target)) fail_because_it_exists(path);
  require_writable_parent(target, path);
}

void save_file(const Path& path, std::string_view bytes, bool replace) {
  if (is_device_or_pipe(path)) return write_file(path, bytes);
  require_room_for_file(path, replace);
  const Path target = resolved(path);
  const InterruptionGuard guard;
  const TempFolder stage(target.parent_path());
  write_file(stage.path() / target.filename(), bytes);
  move_or_fail(stage.path() / target.filename(), target, path);
}

bool is_same_file(const Path& first, const Path& second) {
  std::error_code unused;
  return fs::equivalent(first, second, unused);
}

void save_folder(const Path& path, bool replace,
                 const std::function<bool(const Path&)>& is_earlier_result,
                 const std::function<void(const Path&)>& fill) {
  const Path target = resolved(path);
  const auto require_room = [&] {
    if (!is_there(target)) return;
    if (!replace) fail_because_it_exists(path);
    if (fs::is_directory(target) && (fs::is_empty(target) || is_earlier_result(target))) return;
    throw Error(say({"{0} is not an earlier export, so it is never replaced",
                     "το {0} δεν είναι προηγούμενη εξαγωγή, οπότε δεν αντικαθίσταται ποτέ"},
                    printable(path.native())));
  };
  require_room();
  require_writable_parent(target, path);
  const InterruptionGuard guard;
  const TempFolder stage(target.parent_path());
  const Path fresh = stage.path() / "new";
  const Path old = stage.path() / "old";
  fill(fresh);
  throw_if_interrupted();
  require_room();  // again: filling took a while
  if (is_there(target)) move_or_fail(target, old, path);
  if (std::rename(fresh.c_str(), target.c_str()) != 0) {
    const int cause = errno;
    std::rename(old.c_str(), target.c_str());
    fail_to_write(path.native(), cause);
  }
}

}  // namespace plegma
