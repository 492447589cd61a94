// An executable in the cache, so that a jury's program with testlib.h is compiled only once.
#pragma once

#include <array>

#include "platform/cache.hpp"
#include "platform/runner.hpp"

namespace plegma {

class KeptBuild {
 public:
  static constexpr const char* kListing = "plegma.d";
  /// With these, GCC lists the headers that it reads.
  static constexpr std::array kListingOptions{"-MD", "-MF", kListing};

  struct Copy {
    SharedFolder folder;
    std::string standard;
  };

  /// `request` runs GCC, and has all the program's own files. `home` is where they came from, which
  /// may differ from one call to the next.
  KeptBuild(const Cache& cache, std::string compiler_version, const RunRequest& request,
            std::string home);

  /// Nothing, unless it was built from the same bytes, in the same way, with headers that have not
  /// changed since.
  std::optional<Copy> find() const;

  /// `folder` is that of a run with the listing options, which has succeeded.
  void keep(const Path& folder, const std::string& standard) const;

 private:
  const Cache& cache_;
  std::string home_;
  std::string recipe_;  // kept whole, as a hash of a stranger's source could be forged
  std::string key_;
};

}  // namespace plegma
