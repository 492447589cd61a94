// The cache in the user's cache folder: $XDG_CACHE_HOME/plegma, or else ~/.cache/plegma.
// An entry appears whole, by a rename. The least recently used make room for a new one.
#pragma once

#include <cstdint>

#include "judge/cache.hpp"

namespace plegma {

class UserCache final : public Cache {
 public:
  static constexpr std::uintmax_t kMostBytes = 400'000'000;

  UserCache();

  std::optional<Path> find(const std::string& key) const override;
  /// Does nothing while another process is adding.
  void add(const std::string& key, const std::function<bool(const Path&)>& fill) const override;
  void drop(const std::string& key) const override;

 private:
  Path folder_;  // empty if the user has no home
};

}  // namespace plegma
