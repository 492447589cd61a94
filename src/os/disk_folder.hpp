// A coach's folder on the disk.
#pragma once

#include "folders/folder.hpp"
#include "os/files.hpp"

namespace plegma {

/// Links are followed, but for one that leads back to a folder that it is in.
class DiskFolder final : public Folder {
 public:
  explicit DiskFolder(const Path& path) : DiskFolder(path, path) {}
  DiskFolder(Path path, std::string name) : path_(std::move(path)), name_(std::move(name)) {}

  std::string name() const override { return name_; }
  std::vector<std::string> paths() const override;
  bool has(const std::string& path) const override;
  Path place_of(const std::string& path) const override;
  std::unique_ptr<Source> open(const std::string& path) const override;

 private:
  Path path_;
  std::string name_;
};

}  // namespace plegma
