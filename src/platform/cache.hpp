// Keeps slow results between one use of Plegma and the next, in the user's folder for
// caches. An entry is a folder. It appears whole, by a rename, and may vanish at any
// moment: the least recently used make room for a new one. No failure of the cache is ever an
// error.
#pragma once

#include <functional>
#include <optional>

#include "platform/runner.hpp"

namespace plegma {

class Cache {
 public:
  static constexpr std::uintmax_t kMostBytes = 400'000'000;

  Cache();

  /// A key is a plain file name.
  std::optional<Path> find(const std::string& key) const;

  /// `fill` writes into a folder, and says whether it succeeded. It is not called if the entry
  /// could not be kept, or while another process is adding one.
  void add(const std::string& key, const std::function<bool(const Path&)>& fill) const;

  void drop(const std::string& key) const;

 private:
  Path folder_;  // empty if the user has no home
};

/// Removed with the last copy of the result.
SharedFolder shared_temporary_folder();

/// The folder that `fill` has made for this key, now or in an earlier use. It is for tests, which
/// are large and must last as long as a command, so they have a store of their own, from which none
/// goes on the day of its last use. Where nothing can be kept, the folder is a temporary one.
SharedFolder kept_folder(const std::string& key, const std::function<void(const Path&)>& fill);

}  // namespace plegma
