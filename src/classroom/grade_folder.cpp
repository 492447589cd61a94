#include "classroom/grade_folder.hpp"

#include <fmt/format.h>

#include <cerrno>

#include "platform/saving.hpp"
#include "platform/system_errors.hpp"
#include "util/hash.hpp"
#include "util/strings.hpp"
#include "util/unicode.hpp"

namespace plegma {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view kRecords = ".plegma-grades";
constexpr std::string_view kEarlierFolder = "plegma-earlier";
constexpr std::string_view kList = ".plegma-grades/files.txt";
constexpr std::string_view kListHeader = "plegma grade files 1\n";
constexpr std::size_t kHashDigits = 16;

std::string line_for(const std::string& path, std::string_view bytes) {
  return hex_hash(bytes) + " " + path;
}

/// Through a file among the records, so that a kill leaves nothing among the results.
void put_file(const Path& folder, const Path& path, std::string_view bytes) {
  const Path draft = folder / kRecords / "draft";
  write_file(draft, bytes);
  move_with_folders(draft, folder / path);
}

}  // namespace

GradeFolder::GradeFolder(Path path, bool may_share) : path_(std::move(path)) {
  std::error_code error;
  fs::create_directories(path_, error);
  if (error) fail_to_write(path_.text(), error.value());
  if (lock_.emplace(path_).is_held_by_another()) {
    throw Error(say({"another class is being graded into {0}",
                     "μια άλλη βαθμολόγηση γράφει αυτή τη στιγμή στο {0}"},
                    printable(path_.text())));
  }
  if (!is_there(path_ / kRecords) && !fs::is_empty(path_) && !may_share) {
    throw PathTaken(
        say({"{0} holds other files", "το {0} περιέχει άλλα αρχεία"}, printable(path_.text())));
  }
  if (is_there(path_ / kList)) {
    read_list();
  } else {
    put_file(path_, kList, kListHeader);
  }
}

void GradeFolder::read_list() {
  const std::string list = read_file(path_ / kList);
  if (!list.starts_with(kListHeader)) {
    throw Error(say({"{0} is damaged, or is from a newer Plegma; choose another folder",
                     "το {0} είναι χαλασμένο ή από νεότερο Plegma· διάλεξε άλλον φάκελο"},
                    printable((path_ / kList).text())));
  }
  for (const std::string_view line :
       split(std::string_view(list).substr(kListHeader.size()), '\n')) {
    if (line.size() > kHashDigits + 1) listed_.emplace(line);
  }
}

Path GradeFolder::record_path(const std::string& key) {
  return Path(kRecords) / *used_records_.insert(key + ".json").first;
}

std::optional<std::string> GradeFolder::record(const std::string& key) {
  const std::lock_guard lock(mutex_);
  const Path file = path_ / record_path(key);
  return fs::is_regular_file(file) ? std::optional(read_file(file)) : std::nullopt;
}

void GradeFolder::keep_record(const std::string& key, std::string_view text) {
  const std::lock_guard lock(mutex_);
  put_file(path_, record_path(key), text);
}

bool GradeFolder::is_ours(const std::string& path) const {
  const Path file = path_ / path;
  return !is_there(file) || (fs::is_regular_file(fs::symlink_status(file)) &&
                             listed_.contains(line_for(path, read_file(file))));
}

void GradeFolder::write(const std::string& path, std::string_view bytes) {
  const std::lock_guard lock(mutex_);
  const std::string& line = written_[path] = line_for(path, bytes);
  if (listed_.insert(line).second)
    OutputFile(path_ / kList, OutputFile::Mode::append).write(line + "\n");
  if (!is_ours(path)) {
    move_with_folders(path_ / path,
                      path_ / set_aside_.emplace_back(place_for_edited(path_, path)).is);
  }
  if (!is_there(path_ / path) || read_file(path_ / path) != bytes) put_file(path_, path, bytes);
}

void GradeFolder::keep_earlier_results() {
  const std::lock_guard lock(mutex_);
  if (earlier_results_) return;
  Path place;
  for (int number = 1; place.empty() || is_there(path_ / place); ++number)
    place = Path(kEarlierFolder) / std::to_string(number);
  for (const std::string& line : listed_) {
    const Path path = line.substr(kHashDigits + 1);
    const bool is_result = !path.has_parent_path() || path.parent_path() == kPagesFolder;
    if (!is_result || written_.contains(path) || !fs::is_regular_file(path_ / path)) continue;
    put_file(path_, place / path, read_file(path_ / path));
    earlier_results_ = path_ / place;
  }
}

std::vector<SetAside> GradeFolder::finish() {
  std::error_code unused;  // what cannot be removed does no harm
  for (const std::string& line : listed_) {
    const std::string path = line.substr(kHashDigits + 1);
    if (Path(path).parent_path() == kPagesFolder && !written_.contains(path) && is_ours(path))
      fs::remove(path_ / path, unused);
  }
  for (const fs::directory_entry& entry : fs::directory_iterator(path_ / kRecords, unused)) {
    if (Path(entry.path()).extension() == ".json" &&
        !used_records_.contains(Path(entry.path()).filename()))
      fs::remove(Path(entry.path()), unused);
  }
  std::string list(kListHeader);
  for (const auto& [path, line] : written_) list += line + "\n";
  put_file(path_, kList, list);
  return set_aside_;
}

}  // namespace plegma
