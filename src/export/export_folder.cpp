#include "export/export_folder.hpp"

#include <algorithm>

#include "platform/file_streams.hpp"
#include "platform/files.hpp"
#include "platform/saving.hpp"
#include "platform/signals.hpp"
#include "platform/system_errors.hpp"
#include "util/unicode.hpp"

namespace plegma {
namespace {

namespace fs = std::filesystem;

class FolderTree final : public FileTree {
 public:
  explicit FolderTree(Path folder) : folder_(std::move(folder)) {}

  void write(const std::string& path, std::string_view bytes) override {
    write_file(folder_ / path, bytes, is_program(bytes));
  }

  void link(const std::string& path, const std::string& original) override {
    const Path parent = Path(path).parent_path();
    std::error_code error;
    fs::create_directories(folder_ / parent, error);
    fs::create_symlink(Path(original).lexically_relative(parent), folder_ / path, error);
    // Some disks, such as most USB sticks, have no links.
    if (error) write(path, read_file(folder_ / original));
  }

 private:
  Path folder_;
};

/// Inside the folder, so that it is on the same disk. It never holds a file of the user's, so one
/// that a killed export left behind is simply removed.
class StagingDirectory {
 public:
  static constexpr std::string_view kName = ".plegma-unfinished";

  StagingDirectory(const Path& folder, const Path& shown) : lock_(folder), path_(folder / kName) {
    if (lock_.is_held_by_another()) {
      throw Error(say({"another export is being written to {0}",
                       "μια άλλη εξαγωγή γράφεται αυτή τη στιγμή στο {0}"},
                      printable(shown.text())));
    }
    remove();
    std::error_code error;
    if (fs::create_directory(path_, error)) fs::permissions(path_, fs::perms::owner_all, error);
    if (error) fail_to_write(shown.text(), error.value());
  }
  StagingDirectory(const StagingDirectory&) = delete;
  StagingDirectory& operator=(const StagingDirectory&) = delete;
  ~StagingDirectory() { remove(); }

  const Path& path() const { return path_; }

 private:
  void remove() const {
    std::error_code unused;
    fs::remove_all(path_, unused);
  }

  FolderLock lock_;
  Path path_;
};

bool is_empty_or_export(const Path& folder) {
  if (!fs::is_directory(folder)) return false;
  return record_of(folder) ||
         std::all_of(fs::directory_iterator(folder), fs::directory_iterator(),
                     [](const fs::directory_entry& entry) {
                       return Path(entry.path()).filename() == StagingDirectory::kName;
                     });
}

}  // namespace

std::vector<SetAside> save_export(const Path& path, bool replace,
                                  const std::function<void(FileTree&)>& fill) {
  const Path target = resolved(path);
  const InterruptionGuard guard;
  const auto fill_in = [&](const Path& stage) {
    FolderTree tree(stage / "new");
    fill(tree);
    throw_if_interrupted();
    return stage / "new";
  };
  if (!is_there(target)) {
    require_writable_parent(target, path);
    const TempFolder stage(target.parent_path());
    const Path fresh = fill_in(stage.path());
    if (is_there(target)) fail_because_it_exists(path);  // filling took a while
    move_into_place(fresh, target, path);
    return {};
  }
  if (!replace) fail_because_it_exists(path);
  if (!is_empty_or_export(target)) {
    throw Error(say({"{0} is not an earlier export, so it is never replaced",
                     "το {0} δεν είναι προηγούμενη εξαγωγή, οπότε δεν αντικαθίσταται ποτέ"},
                    printable(path.text())));
  }
  const StagingDirectory staging(target, path);
  return update_export(path, fill_in(staging.path()));
}

}  // namespace plegma
