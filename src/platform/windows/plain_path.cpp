#include "platform/windows/plain_path.hpp"

#include <winioctl.h>

#include <cstring>
#include <map>
#include <mutex>

#include "platform/files.hpp"
#include "platform/saving.hpp"
#include "platform/windows/win32.hpp"
#include "util/strings.hpp"

namespace plegma {
namespace {

using IsPlain = bool (*)(std::string_view text);

bool is_ascii_without_spaces(std::string_view text) {
  return is_ascii(text) && text.find(' ') == std::string_view::npos;
}

/// The data of FSCTL_SET_REPARSE_POINT, whose type only the driver kit declares.
std::vector<char> junction_data(const Path& target) {
  struct Header {
    DWORD tag;
    WORD bytes_after_reserved;
    WORD reserved;
    WORD target_offset;
    WORD target_bytes;
    WORD shown_offset;
    WORD shown_bytes;
  };
  const std::wstring name = L"\\??\\" + native(target);
  const auto bytes = static_cast<WORD>(name.size() * sizeof(wchar_t));
  // The target and an empty name to show, each with a zero after it.
  std::vector<char> data(sizeof(Header) + bytes + 2 * sizeof(wchar_t));
  const Header header{IO_REPARSE_TAG_MOUNT_POINT,
                      static_cast<WORD>(data.size() - offsetof(Header, target_offset)),
                      0,
                      0,
                      bytes,
                      static_cast<WORD>(bytes + sizeof(wchar_t)),
                      0};
  std::memcpy(data.data(), &header, sizeof header);
  std::memcpy(data.data() + sizeof header, name.data(), bytes);
  return data;
}

/// A second name for a folder, under ProgramData, where any user may make one. The name follows
/// from the target, so that what the cache knows by a tool's path is found again.
class Junction {
 public:
  explicit Junction(const Path& target)
      : path_(Path(environment_variable("ProgramData")) / ("plegma-" + hex_hash(target.text()))) {
    constexpr DWORD kItself = FILE_FLAG_OPEN_REPARSE_POINT | FILE_FLAG_BACKUP_SEMANTICS;
    if (!path_.is_absolute()) return;
    if (CreateDirectoryW(native(path_).c_str(), nullptr) != 0) {
      const Handle folder = open_shared(path_, GENERIC_WRITE, OPEN_EXISTING, kItself);
      std::vector<char> data = junction_data(target);
      DWORD unused = 0;
      DeviceIoControl(folder.get(), FSCTL_SET_REPARSE_POINT, data.data(),
                      static_cast<DWORD>(data.size()), nullptr, 0, &unused, nullptr);
    }
    // While it is held so, nobody can remove it or point it elsewhere.
    held_ = owned(CreateFileW(native(path_).c_str(), GENERIC_READ, FILE_SHARE_READ, nullptr,
                              OPEN_EXISTING, kItself, nullptr));
    if (!is_same_file(path_, target)) held_.reset();
  }
  Junction(const Junction&) = delete;
  Junction& operator=(const Junction&) = delete;

  /// This removes only the name, and fails while another copy of Plegma holds it.
  ~Junction() {
    held_.reset();
    if (path_.is_absolute()) RemoveDirectoryW(native(path_).c_str());
  }

  /// Empty if it could not be made.
  Path path() const { return held_ ? path_ : Path(); }

 private:
  Path path_;
  Handle held_;
};

Path junction_to(const Path& folder) {
  static std::mutex mutex;
  static std::map<Path, Junction> junctions;
  const std::lock_guard lock(mutex);
  return junctions.try_emplace(folder, folder).first->second.path();
}

Path plainly_spelled(const Path& path, IsPlain is_plain) {
  if (is_plain(path.text())) return path;
  Path brief = path_from([name = native(path)](DWORD size, wchar_t* into) {
    return GetShortPathNameW(name.c_str(), into, size);
  });
  // Where a disk keeps no short names, that call succeeds and gives the long one.
  if (!brief.empty() && is_plain(brief.text())) return brief;
  Path folder = path;
  while (folder.has_filename() && is_plain(folder.filename().text())) folder = folder.parent_path();
  std::error_code unused;
  const Path junction =
      std::filesystem::is_directory(folder, unused) ? junction_to(folder) : Path();
  if (junction.empty()) return path;
  return junction.text() + path.text().substr(folder.text().size());
}

}  // namespace

Path spelled_for_tools(const Path& path) {
  return plainly_spelled(path, is_ascii);
}

Path spelled_without_spaces(const Path& path) {
  return plainly_spelled(path, is_ascii_without_spaces);
}

}  // namespace plegma
