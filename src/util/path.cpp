#include "util/path.hpp"

#include <algorithm>

#include "util/unicode.hpp"

namespace plegma {

namespace {

constexpr bool kHasBackslashes = std::filesystem::path::preferred_separator == '\\';

/// The generic form would make one slash of the two in //server/share.
std::string text_of(const std::filesystem::path& path) {
  const std::u8string utf8 = kHasBackslashes ? path.u8string() : path.generic_u8string();
  return {utf8.begin(), utf8.end()};
}

}  // namespace

Path::Path(std::string text) : text_(std::move(text)) {
  if (kHasBackslashes) std::replace(text_.begin(), text_.end(), '\\', '/');
}

Path::Path(const std::filesystem::path& path) : Path(text_of(path)) {}

std::filesystem::path Path::system() const {
  // Where names are in UTF-16, one that is not text could not be converted.
  const std::string text = kHasBackslashes && !is_utf8(text_) ? printable(text_) : text_;
  return std::u8string(text.begin(), text.end());
}

bool Path::is_absolute() const {
  return system().has_root_path();
}

Path Path::stem() const {
  return system().stem();
}

Path Path::extension() const {
  return system().extension();
}

Path Path::parent_path() const {
  return system().parent_path();
}

std::vector<std::string> Path::parts() const {
  std::vector<std::string> parts;
  for (const std::filesystem::path& part : system()) parts.push_back(Path(part).text_);
  return parts;
}

Path Path::lexically_normal() const {
  return system().lexically_normal();
}

Path Path::lexically_relative(const Path& base) const {
  return system().lexically_relative(base.system());
}

Path Path::with_extension(const Path& extension) const {
  return system().replace_extension(extension.system());
}

Path operator/(const Path& folder, const Path& path) {
  return folder.system() / path.system();
}

}  // namespace plegma
