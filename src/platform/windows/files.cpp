#include "platform/files.hpp"

#include <fmt/format.h>

#include <cerrno>
#include <random>

#include "platform/saving.hpp"
#include "platform/system_errors.hpp"
#include "platform/windows/win32.hpp"
#include "util/strings.hpp"

namespace plegma {
namespace {

std::optional<BY_HANDLE_FILE_INFORMATION> facts_about(const Path& path) {
  const Handle file = open_shared(path, 0, OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS);
  BY_HANDLE_FILE_INFORMATION facts{};
  if (!file || GetFileInformationByHandle(file.get(), &facts) == 0) return std::nullopt;
  return facts;
}

/// A virus scanner, or a program that has just ended, may hold a file for a moment longer.
template <class Attempt>
bool with_patience(Attempt attempt) {
  constexpr DWORD kLongestPause = 256;
  for (DWORD milliseconds = 1; !attempt(); milliseconds *= 2) {
    if (milliseconds > kLongestPause) return false;
    Sleep(milliseconds);
  }
  return true;
}

/// The standard library would follow a junction, and remove what it leads to.
bool remove_tree(const std::filesystem::path& path) {
  const DWORD attributes = GetFileAttributesW(path.c_str());
  if (attributes == INVALID_FILE_ATTRIBUTES) return true;
  if ((attributes & FILE_ATTRIBUTE_READONLY) != 0)
    SetFileAttributesW(path.c_str(), FILE_ATTRIBUTE_NORMAL);
  if ((attributes & FILE_ATTRIBUTE_DIRECTORY) == 0) return DeleteFileW(path.c_str()) != 0;
  if ((attributes & FILE_ATTRIBUTE_REPARSE_POINT) == 0) {
    std::error_code error;
    for (std::filesystem::directory_iterator entry(path, error); !error && entry != end(entry);
         entry.increment(error))
      remove_tree(entry->path());
  }
  return RemoveDirectoryW(path.c_str()) != 0;
}

}  // namespace

// The standard library's drops the server from a path such as \\server\share.
Path absolute_path(const Path& path) {
  const Path whole = path_from([name = native(path)](DWORD size, wchar_t* into) {
    return GetFullPathNameW(name.c_str(), size, into, nullptr);
  });
  return whole.empty() ? path : whole;
}

Path temporary_files_folder() {
  return spelled_for_tools(resolved(path_from(GetTempPathW)));
}

Path cache_folder() {
  const Path home = environment_variable("LOCALAPPDATA");
  return home.is_absolute() ? spelled_for_tools(home) / "plegma/cache" : Path();
}

std::string stamp_of(const Path& file) {
  const auto facts = facts_about(file);
  if (!facts) return {};
  return fmt::format("{} {} {}.{};", facts->nFileIndexLow, facts->nFileSizeLow,
                     facts->ftLastWriteTime.dwHighDateTime, facts->ftLastWriteTime.dwLowDateTime);
}

// The standard library's call cannot open a folder.
void mark_as_used(const Path& folder) {
  const Handle opened =
      open_shared(folder, FILE_WRITE_ATTRIBUTES, OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS);
  FILETIME now{};
  GetSystemTimeAsFileTime(&now);
  if (opened) SetFileTime(opened.get(), nullptr, nullptr, &now);
}

TempFolder::TempFolder(const Path& parent) {
  for (std::random_device random;;) {
    path_ = absolute_path(parent) / fmt::format("plegma-{:08x}", random());
    if (CreateDirectoryW(native(path_).c_str(), nullptr) != 0) return;
    if (GetLastError() != ERROR_ALREADY_EXISTS)
      fail_to_write(parent.text(), errno_of(GetLastError()));
  }
}

TempFolder::~TempFolder() {
  with_patience([this] { return remove_tree(native(path_)); });
}

// Windows cannot lock a folder, so the lock is an object that is named after it.
FolderLock::FolderLock(const Path& folder) {
  const auto facts = facts_about(folder);
  if (!facts) return;
  const std::string name = fmt::format("plegma-{}-{}-{}", facts->dwVolumeSerialNumber,
                                       facts->nFileIndexHigh, facts->nFileIndexLow);
  Handle lock = owned(CreateMutexW(nullptr, FALSE, wide(name).c_str()));
  is_held_by_another_ = GetLastError() == ERROR_ALREADY_EXISTS;
  if (!is_held_by_another_) held_ = std::move(lock);
}

bool is_executable_file(const Path& path) {
  const DWORD attributes = GetFileAttributesW(native(path).c_str());
  return is_listed(lower_case(path.extension()), ".exe .com .bat .cmd") &&
         attributes != INVALID_FILE_ATTRIBUTES && (attributes & FILE_ATTRIBUTE_DIRECTORY) == 0;
}

bool is_device_or_pipe(const Path& path) {
  return absolute_path(path).text().starts_with("//./");
}

Path resolved(const Path& path) {
  if (path.empty()) fail_to_write("''", ENOENT);
  const Path whole = absolute_path(path);
  return whole.has_filename() ? whole : whole.parent_path();
}

void require_writable_parent(const Path& target, const Path& shown) {
  if (!open_shared(target.parent_path(), FILE_ADD_FILE, OPEN_EXISTING,
                   FILE_FLAG_BACKUP_SEMANTICS) &&
      errno_of(GetLastError()) != EBUSY)
    fail_to_write(shown.text(), errno_of(GetLastError()));
}

void move_into_place(const Path& from, const Path& to, const Path& shown) {
  DWORD error = 0;
  const auto move = [&] {
    if (MoveFileExW(native(from).c_str(), native(to).c_str(), MOVEFILE_REPLACE_EXISTING) != 0)
      return true;
    error = GetLastError();
    return false;
  };
  if (with_patience(move)) return;
  // A file that is open in Excel is refused in the same way as one that may not be changed.
  const bool is_open = !open_shared(to, DELETE, OPEN_EXISTING) && errno_of(GetLastError()) == EBUSY;
  fail_to_write(shown.text(), is_open ? EBUSY : errno_of(error));
}

}  // namespace plegma
