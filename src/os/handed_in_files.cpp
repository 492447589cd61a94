#include "os/handed_in_files.hpp"

#include "os/signals.hpp"
#include "os/system_errors.hpp"
#include "text/greek_names.hpp"
#include "text/strings.hpp"

namespace plegma {

HandedInFiles::HandedInFiles(const Path& path) {
  std::error_code unused;
  top_.is_zip = std::filesystem::is_regular_file(path, unused);
  top_.name = name_as_utf8(path.stem().native());
  top_.is_folder = true;
  fill(top_, top_.is_zip ? zips_.emplace_back(path, UnpackedZip::Links::cut).top() : path, 0);
}

void HandedInFiles::fill(HandedIn& folder, const Path& place, int depth) {
  constexpr int kDeepest = 10;
  std::error_code error;
  const std::filesystem::directory_iterator entries(place, error);
  if (error) fail_to_read(place.native(), error.value());
  for (const std::filesystem::directory_entry& entry : entries) {
    throw_if_interrupted();
    const std::string name = name_as_utf8(entry.path().filename().native());
    if (is_clutter(name, depth == 0)) continue;
    HandedIn& item = folder.inside.emplace_back();
    item.name = name;
    item.place = std::filesystem::absolute(entry.path());
    // A link could lead to the answers, or to another student's work.
    const std::filesystem::file_status status = entry.symlink_status(error);
    item.is_folder = std::filesystem::is_directory(status);
    try {
      if (item.is_folder) {
        if (depth < kDeepest) fill(item, entry.path(), depth + 1);
      } else if (!std::filesystem::is_regular_file(status)) {
        item.trouble = say({"it is a link or a special file, and is not read",
                            "είναι σύνδεσμος ή ειδικό αρχείο και δεν διαβάζεται"});
      } else if (lower_case(name).ends_with(".zip") && depth < kDeepest) {
        open_zip(item, depth + 3);  // so that zips nest only a few deep
      }
    } catch (const Error& failure) {
      item.trouble = failure.message();
    }
  }
  std::sort(folder.inside.begin(), folder.inside.end(),
            [](const HandedIn& left, const HandedIn& right) { return left.name < right.name; });
}

void HandedInFiles::open_zip(HandedIn& entry, int depth) {
  constexpr std::uint64_t kMostForOne = 64 << 20;
  entry.is_zip = entry.is_folder = true;
  const UnpackedZip& zip = zips_.emplace_back(entry.place, UnpackedZip::Links::cut,
                                              std::min(kMostForOne, bytes_left_), entry.name);
  bytes_left_ -= zip.bytes();
  fill(entry, zip.top(), depth);
}

}  // namespace plegma
