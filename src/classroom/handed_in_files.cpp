#include "classroom/handed_in_files.hpp"

#include "formats/names.hpp"
#include "platform/encoding.hpp"
#include "platform/files.hpp"
#include "platform/signals.hpp"
#include "platform/system_errors.hpp"
#include "util/strings.hpp"

namespace plegma {

namespace {

constexpr int kDeepest = 16;

/// A folder that was unpacked elsewhere may still have the bytes of its archive's names.
const char* code_page_under(const Path& folder) {
  std::set<std::string> names{folder.filename()};
  std::error_code error;
  for (std::filesystem::recursive_directory_iterator entry(
           folder, std::filesystem::directory_options::skip_permission_denied, error);
       !error && entry != end(entry); entry.increment(error)) {
    throw_if_interrupted();
    names.insert(Path(entry->path()).filename());
    if (entry.depth() >= kDeepest) entry.disable_recursion_pending();
  }
  return code_page_of_names(names);
}

HandedIn entry_at(const Path& place, bool is_folder, const char* code_page) {
  const std::string name = composed(decoded(place.filename().text(), code_page));
  const std::string stem = archive_stem(name).value_or(Path(without_added_extension(name)).stem());
  return {name, is_folder ? name : stem, place, is_folder, {}, {}};
}

}  // namespace

HandedInFiles::HandedInFiles(const Path& path) {
  std::error_code unused;
  const bool is_archive = std::filesystem::is_regular_file(path, unused);
  const Path place = std::filesystem::canonical(path, unused);
  code_page_ = code_page_under(place);
  top_ = entry_at(place, !is_archive, code_page_);
  fill(top_, is_archive ? archives_.emplace_back(path, UnpackedArchive::Links::cut).top() : path,
       0);
}

void HandedInFiles::fill(HandedIn& folder, const Path& place, int depth) {
  std::error_code error;
  const std::filesystem::directory_iterator entries(place, error);
  if (error) fail_to_read(place.text(), error.value());
  for (const std::filesystem::directory_entry& entry : entries) {
    throw_if_interrupted();
    if (is_clutter(Path(entry.path()).filename().text())) continue;
    // A link could lead to the answers, or to another student's work.
    const std::filesystem::file_status status = entry.symlink_status(error);
    HandedIn& item = folder.inside.emplace_back(entry_at(
        absolute_path(Path(entry.path())), std::filesystem::is_directory(status), code_page_));
    try {
      if (!item.is_folder && !std::filesystem::is_regular_file(status)) {
        item.error = say({"it is a link or a special file, and is not read",
                          "είναι σύνδεσμος ή ειδικό αρχείο και δεν διαβάζεται"});
      } else if (depth >= kDeepest && (item.is_folder || archive_stem(item.name))) {
        item.error =
            say({"it lies too deep among folders and archives, and is not read",
                 "είναι πολύ βαθιά μέσα σε φακέλους και συμπιεσμένα αρχεία και δεν διαβάζεται"});
      } else if (item.is_folder) {
        fill(item, Path(entry.path()), depth + 1);
      } else if (archive_stem(item.name)) {
        open_archive(item, depth + 4);  // so that archives nest only a few deep
      }
    } catch (const Error& failure) {
      item.error = failure.message();
    }
  }
  std::sort(folder.inside.begin(), folder.inside.end(),
            [](const HandedIn& left, const HandedIn& right) { return left.name < right.name; });
}

void HandedInFiles::open_archive(HandedIn& entry, int depth) {
  constexpr std::uint64_t kMostForOne = 64 << 20;
  entry.is_folder = true;
  const UnpackedArchive& archive = archives_.emplace_back(
      entry.place, UnpackedArchive::Links::cut, std::min(kMostForOne, bytes_left_), entry.name);
  bytes_left_ -= archive.bytes();
  fill(entry, archive.top(), depth);
}

}  // namespace plegma
