// The pictures that a folder's texts show.
#pragma once

#include "formats/layout.hpp"

namespace plegma {

/// `address` is as a text in `home` has it: a path, or a data URL. Nothing for PDF and EPS. Throws
/// Error if it is not there, lies outside the folder, or is no picture.
std::optional<Picture> read_picture(const Folder& folder, const Path& home,
                                    const std::string& address);

/// Those that a text may show are not unused files.
void account_for_pictures(const Contents& contents, const Layout& layout);

}  // namespace plegma
