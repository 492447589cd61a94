// Files built into the program: samples, statements, the replay page, and the sources that get
// bundled for judges. Paths are as in the repository, less a leading "src/".
#pragma once

#include <algorithm>
#include <span>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include "model/lookup.hpp"

namespace plegma {

struct Asset {
  std::string_view path;
  std::string_view text;

  std::string_view file_name() const { return path.substr(path.rfind('/') + 1); }
};

/// In order of path.
std::span<const Asset> all_assets();

inline const Asset* find_asset(std::string_view path) {
  return find_by(all_assets(), &Asset::path, path);
}

inline std::string_view asset_text(std::string_view path) {
  if (const Asset* asset = find_asset(path)) return asset->text;
  throw std::logic_error("not built in: " + std::string(path));
}

inline std::vector<Asset> assets_matching(std::string_view prefix, std::string_view suffix) {
  std::vector<Asset> found;
  for (const Asset& asset : all_assets()) {
    if (asset.path.starts_with(prefix) && asset.path.ends_with(suffix)) found.push_back(asset);
  }
  return found;
}

}  // namespace plegma
