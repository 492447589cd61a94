// A coach's folder on the disk.
#pragma once

#include <memory>

#include "platform/encoding.hpp"
#include "util/path.hpp"
#include "util/stream.hpp"

namespace plegma {

/// Paths are relative. Links are followed, but for one that leads back to a folder that it is in.
class Folder {
 public:
  explicit Folder(const Path& path) : Folder(path, path) {}
  Folder(Path path, std::string name) : path_(std::move(path)), name_(std::move(name)) {}

  /// As the user gave it.
  const std::string& name() const { return name_; }

  /// Of all its files, at any depth, but for hidden ones.
  std::vector<std::string> paths() const;

  /// Whether it has this file, which may be a hidden one.
  bool has(const std::string& path) const;

  /// Where the file really is. Two paths that are links to one file give the same.
  Path place_of(const std::string& path) const;

  /// The source's name is one that the user would know the file by.
  std::unique_ptr<Source> open(const std::string& path) const;
  /// Without UTF-16 or a byte-order mark.
  UnicodeSource open_text(const std::string& path) const { return UnicodeSource(open(path)); }

 private:
  Path path_;
  std::string name_;
};

}  // namespace plegma
