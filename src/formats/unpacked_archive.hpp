// The files of a zip, tar, 7z or rar archive, in a private folder for as long as this lives.
#pragma once

#include "platform/files.hpp"

namespace plegma {

/// "class" for "class.tar.gz". Nothing if the name is not an archive's.
std::optional<std::string> archive_stem(const std::string& file_name);

class UnpackedArchive {
 public:
  static constexpr std::uint64_t kMostBytes = std::uint64_t{1} << 30;
  static constexpr std::uint64_t kMostEntries = 50'000;

  /// A link that is cut is still there, but leads nowhere.
  enum class Links { kept, cut };

  /// Throws Error for one that is damaged, that passes a bound, or that has a path or a link
  /// which leads out of it. The error calls it `name`, if that is given.
  explicit UnpackedArchive(const Path& file, Links links = Links::kept,
                           std::uint64_t most_bytes = kMostBytes, const std::string& name = {});

  /// The same for a problem. A large one stays unpacked in the cache, and `bytes` is then 0.
  static UnpackedArchive kept(const Path& file, const std::string& name);

  const SharedFolder& folder() const { return folder_; }
  const Path& top() const { return *folder_; }
  /// If all is in one folder, that folder.
  const Path& root() const { return root_; }
  std::uint64_t bytes() const { return bytes_; }

 private:
  explicit UnpackedArchive(SharedFolder folder) : folder_(std::move(folder)) { find_root(); }

  void find_root();

  SharedFolder folder_;
  Path root_;
  std::uint64_t bytes_ = 0;
};

}  // namespace plegma
