#include "util/path.hpp"

namespace plegma {

Path::Path(const std::filesystem::path& path) {
  const std::u8string utf8 = path.generic_u8string();
  text_.assign(utf8.begin(), utf8.end());
}

std::filesystem::path Path::system() const {
  return std::u8string(text_.begin(), text_.end());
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
