// Files built into the program, by cmake/embed.cmake.
#pragma once

#include <span>
#include <stdexcept>
#include <string>
#include <string_view>

#include "util/lookup.hpp"

namespace plegma {

struct EmbeddedFile {
  std::string_view path;
  std::string_view text;
};

/// In order of path.
using EmbeddedFiles = std::span<const EmbeddedFile>;

inline std::string_view embedded_text(EmbeddedFiles files, std::string_view path) {
  if (const EmbeddedFile* file = find_by(files, &EmbeddedFile::path, path)) return file->text;
  throw std::logic_error("not built in: " + std::string(path));
}

}  // namespace plegma
