// The files of a problem's folder, listed once, and read as text.
#pragma once

#include <map>

#include "folders/folder.hpp"
#include "folders/yaml.hpp"

namespace plegma {

class Contents {
 public:
  /// Reads problem.yaml, if there is one.
  explicit Contents(const Folder& folder);

  const Folder& folder() const { return folder_; }
  const Yaml& settings() const { return settings_; }

  /// The paths that begin so, in order.
  std::vector<std::string> below(std::string_view prefix) const;

  /// With each {{constant}} of problem.yaml filled in.
  std::string text(const std::string& path) const;
  /// Not there, if the file is not.
  Yaml yaml(const std::string& path) const;

  std::string with_constants(std::string text) const;

  /// The path as the user would type it, safe to print.
  std::string shown(const std::string& path) const;

  /// Throws Error: the file calls for this, which Plegma cannot judge.
  [[noreturn]] void refuse(const std::string& path, const Text& feature) const;

 private:
  const Folder& folder_;
  std::vector<std::string> paths_;
  std::map<std::string, std::string> constants_;
  Yaml settings_;
};

Text unsupported(const Text& feature);

constexpr Phrase kOwnScore{"a validator that gives its own score",
                           "validator που δίνει δική του βαθμολογία"};
constexpr Phrase kTooLarge{"{0} is larger than {1} MB", "το {0} είναι μεγαλύτερο από {1} MB"};

}  // namespace plegma
