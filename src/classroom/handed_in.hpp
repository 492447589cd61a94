// The tree of files that a class handed in.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "platform/runner.hpp"

namespace plegma {

/// A file, or a folder or an archive with what is in it.
struct HandedIn {
  std::string name;  // in UTF-8, composed
  std::string stem;  // without a file's or an archive's extensions
  Path place;
  bool is_folder = false;
  std::optional<Text> error;  // why it cannot be read
  std::vector<HandedIn> inside;
};

}  // namespace plegma
