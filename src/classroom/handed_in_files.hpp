// All that a class handed in: a folder or an archive, with those inside it opened. It is only read.
#pragma once

#include <list>

#include "classroom/handed_in.hpp"
#include "formats/unpacked_archive.hpp"

namespace plegma {

class HandedInFiles {
 public:
  /// Throws Error only if the whole cannot be read. One student's error goes with their entry.
  explicit HandedInFiles(const Path& path);

  const HandedIn& top() const { return top_; }

 private:
  void fill(HandedIn& folder, const Path& place, int depth);
  void open_archive(HandedIn& entry, int depth);

  std::list<UnpackedArchive> archives_;
  std::uint64_t bytes_left_ = UnpackedArchive::kMostBytes;  // for the archives inside
  const char* code_page_ = nullptr;                         // of the names that are not in UTF-8
  HandedIn top_;
};

}  // namespace plegma
