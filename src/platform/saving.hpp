// A path that the user named for a result. The result appears whole or not at all, and nothing of
// the user's is replaced unasked.
#pragma once

#include <functional>
#include <string_view>

#include "platform/files.hpp"
#include "util/error.hpp"

namespace plegma {

/// Something is at the path, and `replace` would have replaced it.
class PathTaken : public Error {
 public:
  using Error::Error;
};

/// Throws Error at once if the path cannot take the file, so that no work is wasted.
/// Without `replace`, anything there but a device or a pipe is in the way.
void require_room_for_file(const Path& path, bool replace);
void save_file(const Path& path, std::string_view bytes, bool replace);
/// The same, for a file that `make` writes at the temporary path that it is given.
void make_and_save_file(const Path& path, bool replace,
                        const std::function<void(const Path&)>& make);

/// Whether both paths lead to one file, under whatever names and links.
bool is_same_file(const Path& first, const Path& second);

/// Absolute, with links followed, so that a link is written through and not replaced.
Path resolved(const Path& path);

bool is_device_or_pipe(const Path& path);

/// Even if it is a link that leads nowhere.
bool is_there(const Path& path);

/// Throws PathTaken.
[[noreturn]] void fail_because_it_exists(const Path& path);

/// An error names `shown`.
void require_writable_parent(const Path& target, const Path& shown);

/// Renames, and an error names `shown`. A file takes the permissions of the one that it replaces,
/// and its owner too where that is allowed.
void move_into_place(const Path& from, const Path& to, const Path& shown);

/// The same, into folders that it makes if need be.
void move_with_folders(const Path& from, const Path& to);

}  // namespace plegma
