// An executable in the cache, so that a jury's program with testlib.h is compiled only once.
#pragma once

#include "platform/cache.hpp"
#include "platform/runner.hpp"

namespace plegma {

class KeptBuild {
 public:
  /// `request` runs GCC, and has all the program's own files. `home` is where they came from, which
  /// may differ from one call to the next.
  KeptBuild(const Cache& cache, std::string compiler_version, const RunRequest& request,
            std::string home);

  /// A folder with a copy of it. Null unless it was built from the same bytes, in the same way,
  /// with headers that have not changed since.
  SharedFolder find() const;

  /// The options with which GCC lists the headers that it reads.
  static std::vector<std::string> listing_options() { return {"-MD", "-MF", kListing}; }

  /// `folder` is that of a run with those options, which has succeeded.
  void keep(const Path& folder) const;

 private:
  static constexpr const char* kListing = "plegma.d";

  const Cache& cache_;
  std::string home_;
  std::string recipe_;  // kept whole, as a hash of a stranger's source could be forged
  std::string key_;
};

}  // namespace plegma
