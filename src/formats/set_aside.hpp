// A file of Plegma's that the user has edited is moved out of the way, and never overwritten.
#pragma once

#include "platform/saving.hpp"

namespace plegma {

/// Both paths are relative.
struct SetAside {
  Path was;
  Path is;
};

/// Numbered, so that it replaces no earlier edit, and no judge takes it for a problem's file.
inline SetAside place_for_edited(const Path& folder, const Path& path) {
  for (int number = 1;; ++number) {
    const Path place = "plegma-edited/" + path.text() + "." + std::to_string(number);
    if (!is_there(folder / place)) return {path, place};
  }
}

}  // namespace plegma
