// Sources that travel by name and text, and those that a problem builds with each program.
#pragma once

#include <string>
#include <vector>

namespace plegma {

struct SourceFile {
  std::string name;
  std::string text;
};

using SourceFiles = std::vector<SourceFile>;

/// The files that are built with a program in one language.
struct GraderFiles {
  std::string extension;  // of that language, with its dot; empty for any that has none of its own
  SourceFiles files;
};

}  // namespace plegma
