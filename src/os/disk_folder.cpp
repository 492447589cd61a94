#include "os/disk_folder.hpp"

#include "os/file_streams.hpp"
#include "os/system_errors.hpp"
#include "text/unicode.hpp"

namespace plegma {
namespace {

void list_files_below(const Path& root, const Path& below, std::vector<std::string>& paths) {
  std::error_code error;
  const std::filesystem::directory_iterator entries(root / below, error);
  if (error) fail_to_read((below.empty() ? root : root / below).native(), error.value());
  for (const std::filesystem::directory_entry& entry : entries) {
    const std::string name = entry.path().filename();
    if (name.starts_with('.') || name == "__MACOSX") continue;
    if (!entry.is_symlink() && entry.is_directory()) {
      list_files_below(root, below / name, paths);
    } else {
      paths.push_back(below / name);
    }
  }
}

}  // namespace

std::vector<std::string> DiskFolder::paths() const {
  std::vector<std::string> paths;
  list_files_below(path_, {}, paths);
  return paths;
}

std::unique_ptr<Source> DiskFolder::open(const std::string& path) const {
  const Path file = path_ / path;
  // Opening a pipe would wait for ever.
  if (std::error_code unused; std::filesystem::is_other(file, unused)) {
    throw Error(say({"{0} is not an ordinary file", "το {0} δεν είναι κανονικό αρχείο"},
                    printable(file.native())));
  }
  return std::make_unique<FileSource>(file, file);
}

}  // namespace plegma
