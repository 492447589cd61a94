// Notices when files are saved. It looks at their times and sizes, as the system's own notices do
// not come for Windows drives under WSL, nor for network disks.
#pragma once

#include <string>
#include <vector>

#include "platform/runner.hpp"

namespace plegma {

class FileWatch {
 public:
  /// Remembers the files as they are now.
  explicit FileWatch(std::vector<Path> files);

  bool has_changed() const { return stamp() != stamp_; }

  /// Returns once they have changed, are all there, and have settled, and then remembers them anew.
  void wait_for_change();

 private:
  /// Empty if a file is missing, as it is for a moment while some editors save.
  std::string stamp() const;

  std::vector<Path> files_;
  std::string stamp_;
};

}  // namespace plegma
