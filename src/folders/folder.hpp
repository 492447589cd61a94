// A coach's folder, wherever it is kept.
#pragma once

#include <memory>
#include <string>
#include <vector>

#include "io/stream.hpp"

namespace plegma {

/// Paths are relative, with '/' between their parts. It may be read from several threads at once.
class Folder {
 public:
  Folder() = default;
  Folder(const Folder&) = delete;
  Folder& operator=(const Folder&) = delete;
  virtual ~Folder() = default;

  /// As the user gave it.
  virtual std::string name() const = 0;
  /// Of all its files, at any depth, but for hidden ones.
  virtual std::vector<std::string> paths() const = 0;
  /// The source's name is one that the user would know the file by.
  virtual std::unique_ptr<Source> open(const std::string& path) const = 0;
};

}  // namespace plegma
