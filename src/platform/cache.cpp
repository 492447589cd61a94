#include "platform/cache.hpp"

#include <algorithm>
#include <vector>

#include "platform/file_streams.hpp"
#include "platform/files.hpp"
#include "util/error.hpp"

namespace plegma {
namespace {

namespace fs = std::filesystem;

/// Nothing else in the folder is ever removed.
constexpr std::string_view kEntryPrefix = "entry-";
constexpr std::string_view kUnfinished = "unfinished";

std::uintmax_t bytes_in(const Path& folder) {
  std::uintmax_t bytes = 0;
  for (const fs::directory_entry& file : fs::recursive_directory_iterator(folder))
    bytes += file.is_regular_file() ? file.file_size() : 0;
  return bytes;
}

/// Those that were used in the last `spared` stay in any case.
void evict(const Path& cache, std::uintmax_t most_bytes, std::chrono::hours spared) {
  const fs::file_time_type recent = fs::file_time_type::clock::now() - spared;
  std::vector<std::pair<fs::file_time_type, Path>> entries;
  for (const fs::directory_entry& entry : fs::directory_iterator(cache)) {
    if (Path(entry.path()).filename().text().starts_with(kEntryPrefix))
      entries.emplace_back(entry.last_write_time(), Path(entry.path()));
  }
  std::sort(entries.rbegin(), entries.rend());
  std::uintmax_t bytes = 0;
  for (const auto& [last_used, entry] : entries) {
    bytes += bytes_in(entry);
    if (bytes > most_bytes && last_used <= recent) fs::remove_all(entry);
  }
}

Path entry_of(const Path& cache, const std::string& key) {
  return cache / (std::string(kEntryPrefix) + key);
}

}  // namespace

Cache::Cache() : folder_(cache_folder()) {}

std::optional<Path> Cache::find(const std::string& key) const {
  Path entry = entry_of(folder_, key);
  std::error_code unused;
  if (folder_.empty() || !fs::is_directory(entry, unused)) return std::nullopt;
  mark_as_used(entry);
  return entry;
}

void Cache::add(const std::string& key, const std::function<bool(const Path&)>& fill) const {
  if (folder_.empty()) return;
  try {
    fs::create_directories(folder_);
    const FolderLock lock(folder_);
    if (lock.is_held_by_another() || fs::space(folder_).available < kMostBytes) return;
    fs::remove_all(folder_ / kUnfinished);  // what a killed process left
    fs::create_directory(folder_ / kUnfinished);
    {
      const TempFolder unfinished(folder_ / kUnfinished);
      if (fill(unfinished.path())) fs::rename(unfinished.path(), entry_of(folder_, key));
    }
    fs::remove(folder_ / kUnfinished);
    evict(folder_, kMostBytes, std::chrono::hours(0));
  } catch (const fs::filesystem_error&) {
    return;  // it is read-only, or is being deleted
  } catch (const Error&) {
    return;
  }
}

void Cache::drop(const std::string& key) const {
  std::error_code unused;
  if (!folder_.empty()) fs::remove_all(entry_of(folder_, key), unused);
}

SharedFolder shared_temporary_folder() {
  const auto folder = std::make_shared<const TempFolder>(temporary_files_folder());
  return {folder, &folder->path()};
}

SharedFolder kept_folder(const std::string& key, const std::function<void(const Path&)>& fill) {
  constexpr std::uintmax_t kMostBytes = 4'000'000'000;
  const Path store = cache_folder() / "tests";
  const Path entry = entry_of(store, key);
  std::error_code error;
  if (!cache_folder().empty() && fs::is_directory(entry, error)) {
    mark_as_used(entry);
    return std::make_shared<const Path>(entry);
  }
  // It is named as an entry, so that it is evicted like one if its process is killed.
  const Path workshop = entry_of(store, key + "-" + std::string(kUnfinished));
  if (!cache_folder().empty()) fs::create_directories(workshop, error);
  if (cache_folder().empty() || error) {
    SharedFolder folder = shared_temporary_folder();
    fill(*folder);
    return folder;
  }
  try {
    const TempFolder unfinished(workshop);
    fill(unfinished.path());
    fs::rename(unfinished.path(), entry, error);  // which fails if another process was first
  } catch (...) {
    fs::remove(workshop, error);
    throw;
  }
  try {
    fs::remove(workshop, error);
    evict(store, kMostBytes, std::chrono::hours(24));
  } catch (const fs::filesystem_error&) {
    mark_as_used(entry);  // another process is evicting too
  }
  return std::make_shared<const Path>(entry);
}

}  // namespace plegma
