// The files of a problem's folder, listed once and read as text. It keeps account of which are
// used.
#pragma once

#include <map>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "formats/folder.hpp"
#include "formats/yaml.hpp"

namespace plegma {

/// A file that Plegma looks for by name is known by its usual name: "problem.yaml" may really
/// be "Problem.yml.txt".
class Contents {
 public:
  /// Reads problem.yaml, if there is one.
  explicit Contents(const Folder& folder);

  const Folder& folder() const { return folder_; }
  const Yaml& settings() const { return settings_; }

  /// The paths that begin so, in order.
  std::vector<std::string> below(std::string_view prefix) const;

  bool has(const std::string& path) const;

  /// As it is in the folder.
  std::string real_path(const std::string& path) const;

  /// With each {{constant}} of problem.yaml filled in. The file then counts as used.
  std::string text(const std::string& path) const;

  /// The same, in UTF-8 and with plain spaces. Letters in an unknown encoding are replaced.
  std::string prose(const std::string& path) const;
  /// Not there, if the file is not.
  Yaml yaml(const std::string& path) const;

  /// Throws Error if that makes the text of the file at `path` too long.
  std::string with_constants(std::string text, const std::string& path) const;

  /// For a file that is read later, or that has no bearing on judging.
  void account_for(const std::string& path) const { unused_.erase(path); }

  /// From now on, as if they were not there. They stay unused.
  void hide_if(bool (*is_hidden)(std::string_view path)) { std::erase_if(paths_, is_hidden); }

  /// The files so far unaccounted for, but for clutter.
  const std::set<std::string>& unused() const { return unused_; }

  /// The files in which `prose` has replaced letters.
  const std::set<std::string>& undecoded() const { return undecoded_; }

  /// The path as the user would type it, safe to print.
  std::string shown(const std::string& path) const;

  /// Throws Error: the file calls for this, which Plegma cannot judge.
  [[noreturn]] void refuse(const std::string& path, const Text& feature) const;

 private:
  void read_constants();

  const Folder& folder_;
  std::vector<std::string> paths_;
  std::map<std::string, std::string> real_paths_;  // where they differ
  mutable std::set<std::string> unused_;
  mutable std::set<std::string> undecoded_;
  std::map<std::string, std::string, std::less<>> constants_;
  Yaml settings_;
};

Text unsupported(const Text& feature);

}  // namespace plegma
