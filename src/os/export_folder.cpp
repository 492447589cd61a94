#include "os/export_folder.hpp"

#include "export/record.hpp"
#include "os/saving.hpp"
#include "text/unicode.hpp"

namespace plegma {
namespace {

namespace fs = std::filesystem;

class FolderTree final : public FileTree {
 public:
  explicit FolderTree(Path folder) : folder_(std::move(folder)) {}

  void write(const std::string& path, std::string_view bytes) override {
    write_file(folder_ / path, bytes);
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

std::optional<std::set<std::string>> record_of(const Path& folder) {
  std::error_code unused;
  if (!fs::is_regular_file(folder / kRecordName, unused)) return std::nullopt;
  return parse_record(read_file(folder / kRecordName));
}

void keep_added_files(const Path& earlier, const std::set<std::string>& exported,
                      const Path& fresh) {
  for (const fs::directory_entry& entry : fs::recursive_directory_iterator(earlier)) {
    const Path path = entry.path().lexically_relative(earlier);
    const bool is_folder = entry.is_directory() && !entry.is_symlink();
    if (path == kRecordName || exported.contains(path) || (is_folder && !fs::is_empty(entry)))
      continue;
    std::error_code error;
    fs::create_directories((fresh / path).parent_path(), error);
    if (!error) fs::copy(entry, fresh / path, fs::copy_options::copy_symlinks, error);
    if (!error && is_folder) fs::create_directory(fresh / path, error);
    if (!error) continue;
    throw Error(say({"{0} is not part of the earlier export and cannot be kept in the new one; "
                     "move it away first",
                     "το {0} δεν ανήκει στην προηγούμενη εξαγωγή και δεν μπορεί να διατηρηθεί στη "
                     "νέα· μετακίνησέ το πρώτα"},
                    printable(entry.path().native())));
  }
}

}  // namespace

void save_export(const Path& path, bool replace, const std::function<void(FileTree&)>& fill) {
  const auto is_export = [](const Path& folder) { return record_of(folder).has_value(); };
  save_folder(path, replace, is_export, [&](const Path& fresh) {
    FolderTree tree(fresh);
    fill(tree);
    if (const auto exported = record_of(path)) keep_added_files(path, *exported, fresh);
  });
}

}  // namespace plegma
