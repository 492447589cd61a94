// A YAML file, as libyaml reads it. Errors name the file and the line.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "util/error.hpp"

struct yaml_document_s;  // NOLINT(readability-identifier-naming): libyaml names it

namespace plegma {

/// In quotes, so that it is never more than text.
std::string yaml_string(std::string_view text);

/// For a settings file. `first_line` is where the key was first.
Text given_twice(std::string_view key, std::size_t first_line);

/// A line of a settings file, in any format.
struct SettingPlace {
  std::string file;
  std::size_t line;

  [[noreturn]] void fail(const Text& cause) const;
  /// Throws Error unless the text is a number in that range.
  double number(std::string_view text, double least, double most) const;
};

/// A view of one value. Aliases are never expanded, so no file can grow in the reading.
class Yaml {
 public:
  /// One that is not there.
  Yaml() = default;
  Yaml(std::string file_name, std::string_view text);

  /// False if it is not there, or is null.
  explicit operator bool() const { return node_ != 0; }
  bool is_map() const;
  bool is_list() const;

  Yaml operator[](std::string_view key) const;
  std::vector<std::string> keys() const;
  std::vector<std::pair<std::string, Yaml>> entries() const;
  /// Those of a list, or else this one value.
  std::vector<Yaml> items() const;

  /// Empty if it is not there.
  std::string text() const;
  /// The items of a list, or the words of a text.
  std::vector<std::string> words() const;
  std::optional<double> number(double least, double most) const;

  /// Where the text of a single value starts. Each of its lines starts at that column.
  struct Place {
    std::string file;
    std::size_t line;
    std::size_t column;
    bool is_plain;   // with no quotes
    bool is_folded;  // several lines in the file have become one
  };
  Place place() const;

  /// Throws Error for any other key.
  void allow_only(std::string_view keys_between_spaces) const;

  SettingPlace where() const;
  [[noreturn]] void fail(const Text& cause) const { where().fail(cause); }

 private:
  Yaml at(int node) const;
  void require_distinct_keys() const;
  /// The keys and values of a map, with those that `<<` merges into it from other maps.
  std::vector<std::pair<Yaml, Yaml>> pairs() const;

  std::string file_name_;
  std::shared_ptr<const std::string> text_;
  std::shared_ptr<yaml_document_s> document_;
  int node_ = 0;
};

}  // namespace plegma
