// An XML file, as expat reads it. Errors name the file and the line.
#pragma once

#include <map>
#include <vector>

#include "formats/yaml.hpp"

namespace plegma {

/// One element, with all that is in it.
struct Xml {
  /// The root of a file.
  static Xml parse(const std::string& file_name, std::string_view bytes);

  /// Those inside it at a path such as "tests/test".
  std::vector<const Xml*> all(std::string_view path) const;
  /// Null if there is none.
  const Xml* first(std::string_view path) const;
  /// Throws Error if there is none.
  const Xml& required(std::string_view path) const;

  /// Empty if it has no such attribute.
  std::string operator[](const std::string& attribute) const;
  /// In that attribute, or in its text if that is empty. Nothing if the attribute is not there.
  std::optional<double> number(const std::string& attribute, double least, double most) const;

  SettingPlace place;
  std::string name;
  std::map<std::string, std::string> attributes{};
  std::string text{};
  std::vector<Xml> children{};
};

}  // namespace plegma
