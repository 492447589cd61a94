#include "formats/folder.hpp"

#include "formats/names.hpp"
#include "platform/file_streams.hpp"
#include "platform/system_errors.hpp"
#include "util/lookup.hpp"
#include "util/notation.hpp"

namespace plegma {
namespace {

struct Listing {
  const Folder& folder;
  std::vector<std::string> paths{};
  std::vector<Path> open_folders{};
  std::size_t entries = 0;

  void add(const Path& below) {
    constexpr std::size_t kMostEntries = 100'000;
    const Path place = folder.place_of(below);
    if (count_in(open_folders, place) > 0) return;
    std::error_code error;
    const std::filesystem::directory_iterator inside(place, error);
    if (error)
      fail_to_read(below.empty() ? folder.name() : (folder.name() / below).text(), error.value());
    open_folders.push_back(place);
    for (const std::filesystem::directory_entry& entry : inside) {
      if (++entries > kMostEntries) {
        throw Error(say({"{0} holds more than {1} files", "το {0} έχει περισσότερα από {1} αρχεία"},
                        printable(folder.name()), with_thousands(kMostEntries)));
      }
      const std::string name = Path(entry.path()).filename();
      if (name.starts_with('.') || (is_clutter(name) && entry.is_directory(error))) continue;
      if (entry.is_directory(error)) {
        add(below / name);
      } else {
        paths.push_back(below / name);
      }
    }
    open_folders.pop_back();
  }
};

}  // namespace

std::vector<std::string> Folder::paths() const {
  Listing listing{*this};
  listing.add({});
  return std::move(listing.paths);
}

bool Folder::has(const std::string& path) const {
  std::error_code unused;
  return std::filesystem::exists(std::filesystem::symlink_status(path_ / path, unused)) &&
         !std::filesystem::is_directory(path_ / path, unused);
}

Path Folder::place_of(const std::string& path) const {
  std::error_code error;  // whoever opens it reports that
  const Path real = std::filesystem::canonical(path_ / path, error);
  return error ? path_ / path : real;
}

std::unique_ptr<Source> Folder::open(const std::string& path) const {
  const Path shown = Path(name_) / path;
  // Opening a pipe would wait for ever.
  if (std::error_code unused; std::filesystem::is_other(path_ / path, unused)) {
    throw Error(say({"{0} is not an ordinary file", "το {0} δεν είναι κανονικό αρχείο"},
                    printable(shown.text())));
  }
  return std::make_unique<FileSource>(path_ / path, shown);
}

}  // namespace plegma
