// A zip's files, in a private temporary folder for as long as this lives.
#pragma once

#include "os/files.hpp"

namespace plegma {

class UnpackedZip {
 public:
  static constexpr std::uint64_t kMostBytes = std::uint64_t{1} << 30;
  static constexpr std::uint64_t kMostEntries = 50'000;

  /// Throws Error for a zip that is damaged, that passes a bound, or that has a path or a link
  /// which leads out of it.
  explicit UnpackedZip(const Path& zip);

  /// If all is in one folder, that folder.
  const Path& root() const { return root_; }

 private:
  TempFolder folder_{temporary_files_folder()};
  Path root_;
};

}  // namespace plegma
