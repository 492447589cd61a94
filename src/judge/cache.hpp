// Keeps slow results between one use of Plegma and the next. An entry is a folder, and may vanish
// at any moment. No trouble with the cache is ever an error.
#pragma once

#include <functional>
#include <optional>
#include <string>

#include "judge/runner.hpp"

namespace plegma {

class Cache {
 public:
  Cache() = default;
  Cache(const Cache&) = delete;
  Cache& operator=(const Cache&) = delete;
  virtual ~Cache() = default;

  /// A key is a plain file name.
  virtual std::optional<Path> find(const std::string& key) const = 0;

  /// `fill` writes into a folder, and says whether it succeeded. It is not called if the entry
  /// could not be kept.
  virtual void add(const std::string& key, const std::function<bool(const Path&)>& fill) const = 0;

  virtual void drop(const std::string& key) const = 0;
};

}  // namespace plegma
