// Whole files and temporary folders.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "platform/file_streams.hpp"
#include "platform/runner.hpp"

namespace plegma {

/// At most the first `most` bytes.
std::string read_file(const Path& path, std::size_t most = SIZE_MAX);

/// For Plegma's own folders: makes the folders above it, and replaces what is there.
void write_file(const Path& path, std::string_view bytes, bool is_executable = false);

/// TMPDIR, or else /tmp.
Path temporary_files_folder();

/// A new private folder, removed with all that is in it.
class TempFolder {
 public:
  explicit TempFolder(const Path& parent);
  TempFolder(const TempFolder&) = delete;
  TempFolder& operator=(const TempFolder&) = delete;
  ~TempFolder();

  const Path& path() const { return path_; }

 private:
  Path path_;
};

/// Keeps other copies of Plegma out of a folder, for as long as it lives.
class FolderLock {
 public:
  explicit FolderLock(const Path& folder);
  bool is_held_by_another() const { return is_held_by_another_; }

 private:
  FileHandle folder_;
  bool is_held_by_another_;
};

bool is_executable_file(const Path& path);

/// Whether `path` is `folder` or lies in it, by their names alone.
bool is_within(const Path& path, const Path& folder);

}  // namespace plegma
