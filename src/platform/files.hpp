// Whole files and temporary folders.
#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>

#include "platform/file_streams.hpp"
#include "platform/runner.hpp"

namespace plegma {

/// At most the first `most` bytes.
std::string read_file(const Path& path, std::size_t most = SIZE_MAX);

/// The same, for an ordinary file in a run's folder. Nothing if it is not there.
std::optional<std::string> file_left_by(const RunResult& run, std::string_view name,
                                        std::size_t most = SIZE_MAX);

/// For Plegma's own folders: makes the folders above it, and replaces what is there.
void write_file(const Path& path, std::string_view bytes, bool is_executable = false);

Path absolute_path(const Path& path);

/// The one that kTemporaryVariable names, or else the system's.
Path temporary_files_folder();

/// Plegma's own among the user's caches. Empty if the user has no home.
Path cache_folder();

/// Changes whenever the file is saved. Empty if it is not there.
std::string stamp_of(const Path& file);

/// Sets its time of last change to now, if that is allowed.
void mark_as_used(const Path& folder);

/// A spelling that a tool can open even if it takes names in a code page, where there is one.
Path spelled_for_tools(const Path& path);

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
  std::shared_ptr<void> held_;
  bool is_held_by_another_ = false;
};

/// One part of a path, changed if this system would not store it as it is. Windows forbids some
/// signs, drops final dots, and takes names such as "con" and "aux.txt" for devices.
std::string storable_name(std::string name);

bool is_executable_file(const Path& path);

/// Whether `path` is `folder` or lies in it, by their names alone.
bool is_within(const Path& path, const Path& folder);

}  // namespace plegma
