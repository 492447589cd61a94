// A regular expression as Python writes it, by which CMS and DMOJ choose tests.
#pragma once

#include <map>
#include <memory>

#include "formats/yaml.hpp"

namespace plegma {

class PythonPattern {
 public:
  enum class Case { matters, ignored };
  using Groups = std::map<std::string, std::string>;

  /// Throws Error, at `place`, for one that cannot be read.
  PythonPattern(std::string_view pattern, Case letter_case, SettingPlace place);

  /// If it matches at the start of the text, the named groups that took part.
  std::optional<Groups> match(const std::string& text) const;

 private:
  struct Compiled;

  [[noreturn]] void refuse() const;

  SettingPlace place_;
  std::map<std::string, std::size_t> numbers_;  // of the named groups
  std::shared_ptr<const Compiled> compiled_;
};

}  // namespace plegma
