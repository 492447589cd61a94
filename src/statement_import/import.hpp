// Makes a problem's folder from its statement.
#pragma once

#include <map>
#include <vector>

#include "util/message.hpp"

namespace plegma {

struct ImportedProblem {
  std::map<std::string, std::string> files;  // by their names in the folder
  std::size_t samples = 0;
  bool is_interactive = false;
  std::vector<Text> notes{};  // on what could not be read, or was left out
};

/// `text` is in UTF-8, and `name` is its file's, safe to print. The comments in problem.yaml are in
/// `language`. Throws Error if it has no samples, unless it is interactive.
ImportedProblem import_statement(const std::string& text, const std::string& name,
                                 Language language);

}  // namespace plegma
