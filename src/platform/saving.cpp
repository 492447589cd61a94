#include "platform/saving.hpp"

#include <cerrno>

#include "platform/signals.hpp"
#include "platform/system_errors.hpp"
#include "util/unicode.hpp"

namespace plegma {

namespace fs = std::filesystem;

bool is_there(const Path& path) {
  std::error_code unused;
  return fs::exists(fs::symlink_status(path, unused));
}

void fail_because_it_exists(const Path& path) {
  throw PathTaken(say({"{0} already exists", "το {0} υπάρχει ήδη"}, printable(path.text())));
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
