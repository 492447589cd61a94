// A coach's folder, wherever it is kept.
#pragma once

#include <memory>
#include <string>
#include <vector>

#include "judge/runner.hpp"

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
  /// Whether it has this file, which may be a hidden one.
  virtual bool has(const std::string& path) const = 0;
  /// Where the file really is. Two paths that are links to one file give the same.
  virtual Path place_of(const std::string& path) const = 0;
  /// The source's name is one that the user would know the file by.
  virtual std::unique_ptr<Source> open(const std::string& path) const = 0;
};

}  // namespace plegma
