#include "os/export_zip.hpp"

#include <minizip/zip.h>
#include <sys/stat.h>

#include <cerrno>
#include <utility>

#include "os/saving.hpp"
#include "os/system_errors.hpp"

namespace plegma {
namespace {

class ZipTree final : public FileTree {
 public:
  ZipTree(const Path& file, const Path& shown)
      : shown_(shown), zip_(zipOpen64(file.c_str(), APPEND_STATUS_CREATE)) {
    require(zip_ != nullptr);
  }
  ZipTree(const ZipTree&) = delete;
  ZipTree& operator=(const ZipTree&) = delete;
  ~ZipTree() override {
    if (zip_ != nullptr) zipClose(zip_, nullptr);
  }

  void write(const std::string& path, std::string_view bytes) override {
    // The format's first day, so that an export is the same bytes each time.
    zip_fileinfo about{};
    about.tmz_date.tm_mday = 1;
    about.tmz_date.tm_year = 1980;
    about.external_fa = uLong{S_IFREG | (is_program(bytes) ? 0755U : 0644U)} << 16;
    constexpr uLong kMadeOnUnix = 3 << 8;  // or else the permissions would mean nothing
    require(zipOpenNewFileInZip4(zip_, path.c_str(), &about, nullptr, 0, nullptr, 0, nullptr,
                                 Z_DEFLATED, Z_BEST_SPEED, 0, -MAX_WBITS, DEF_MEM_LEVEL,
                                 Z_DEFAULT_STRATEGY, nullptr, 0, kMadeOnUnix, 0) == ZIP_OK);
    require(zipWriteInFileInZip(zip_, bytes.data(), static_cast<unsigned>(bytes.size())) == ZIP_OK);
    require(zipCloseFileInZip(zip_) == ZIP_OK);
  }

  void link(const std::string& /*path*/, const std::string& /*original*/) override {
    throw std::logic_error("a zip has no links");
  }

  void finish() { require(zipClose(std::exchange(zip_, nullptr), nullptr) == ZIP_OK); }

 private:
  void require(bool has_worked) const {
    if (!has_worked) fail_to_write(shown_.native(), errno != 0 ? errno : EIO);
  }

  const Path& shown_;
  zipFile zip_;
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
