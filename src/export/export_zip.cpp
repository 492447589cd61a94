#include "export/export_zip.hpp"

#include <archive.h>
#include <archive_entry.h>

#include <cerrno>
#include <utility>

#include "platform/archive_locale.hpp"
#include "platform/saving.hpp"
#include "platform/system_errors.hpp"

namespace plegma {
namespace {

class ZipTree final : public FileTree {
 public:
  ZipTree(const Path& file, const Path& shown) : shown_(shown) {
    require(zip_ && archive_write_set_format_zip(zip_.get()) == ARCHIVE_OK &&
            archive_write_set_options(zip_.get(), "compression-level=1,hdrcharset=UTF-8") ==
                ARCHIVE_OK &&
            archive_write_open_filename(zip_.get(), file.c_str()) == ARCHIVE_OK);
  }

  // An entry has no date, so that an export is the same bytes each time.
  void write(const std::string& path, std::string_view bytes) override {
    const std::unique_ptr<archive_entry, void (*)(archive_entry*)> entry(archive_entry_new(),
                                                                         archive_entry_free);
    require(entry != nullptr);
    archive_entry_set_pathname(entry.get(), path.c_str());
    archive_entry_set_mode(entry.get(), AE_IFREG | (is_program(bytes) ? 0755U : 0644U));
    archive_entry_set_size(entry.get(), std::ssize(bytes));
    require(archive_write_header(zip_.get(), entry.get()) == ARCHIVE_OK &&
            archive_write_data(zip_.get(), bytes.data(), bytes.size()) == std::ssize(bytes));
  }

  void link(const std::string& /*path*/, const std::string& /*original*/) override {
    throw std::logic_error("a zip has no links");
  }

  void finish() { require(archive_write_close(zip_.get()) == ARCHIVE_OK); }

 private:
  void require(bool has_worked) const {
    if (!has_worked) fail_to_write(shown_.text(), errno != 0 ? errno : EIO);
  }

  const Path& shown_;
  std::shared_ptr<void> locale_ = use_utf8_locale();
  std::unique_ptr<archive, int (*)(archive*)> zip_{archive_write_new(), archive_write_free};
};

}  // namespace

void save_zip(const Path& path, bool replace, const std::function<void(FileTree&)>& fill) {
  make_and_save_file(path, replace, [&](const Path& file) {
    ZipTree tree(file, path);
    fill(tree);
    tree.finish();
  });
}

}  // namespace plegma
