// A path that the user named for a result. The result appears whole or not at all, and nothing of
// the user's is replaced unasked.
#pragma once

#include <functional>
#include <string_view>

#include "os/files.hpp"
#include "text/error.hpp"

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

/// Whether both paths lead to one file, under whatever names and links.
bool is_same_file(const Path& first, const Path& second);

/// `fill` writes into a folder that then takes the path. Only with `replace`, and only if
/// `is_earlier_result` accepts it or it is empty, is a folder that is there removed.
void save_folder(const Path& path, bool replace,
                 const std::function<bool(const Path&)>& is_earlier_result,
                 const std::function<void(const Path&)>& fill);

}  // namespace plegma
