// A coach's folder on the disk.
#pragma once

#include "folders/folder.hpp"
#include "os/files.hpp"

namespace plegma {

/// Links to files are followed, and links to folders are listed as files.
class DiskFolder final : public Folder {
 public:
  explicit DiskFolder(Path path) : path_(std::move(path)) {}

  std::string name() const override { return path_; }
  std::vector<std::string> paths() const override;
  std::unique_ptr<Source> open(const std::string& path) const override;

 private:
  Path path_;
};

}  // namespace plegma
