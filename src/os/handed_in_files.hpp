// All that a class handed in: a folder or a zip, with the zips inside it opened. It is only read.
#pragma once

#include <list>

#include "classroom/roster.hpp"
#include "os/unpacked_zip.hpp"

namespace plegma {

class HandedInFiles {
 public:
  /// Throws Error only if the whole cannot be read. One student's trouble goes with their entry.
  explicit HandedInFiles(const Path& path);

  const HandedIn& top() const { return top_; }

 private:
  void fill(HandedIn& folder, const Path& place, int depth);
  void open_zip(HandedIn& entry, int depth);

  std::list<UnpackedZip> zips_;
  std::uint64_t bytes_left_ = UnpackedZip::kMostBytes;  // for the zips inside
  HandedIn top_;
};

}  // namespace plegma
