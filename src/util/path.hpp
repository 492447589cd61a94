// A path, held as UTF-8 with '/' between its parts on every system. This is the one place where a
// system's own form of a path becomes text, and the reverse.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

namespace plegma {

/// Its functions mean what those of std::filesystem::path do.
class Path {
 public:
  Path() = default;
  Path(std::string text);
  Path(std::string_view text) : Path(std::string(text)) {}
  Path(const char* text) : Path(std::string(text)) {}
  Path(const std::filesystem::path& path);

  const std::string& text() const { return text_; }
  const char* c_str() const { return text_.c_str(); }
  operator const std::string&() const { return text_; }
  operator std::filesystem::path() const { return system(); }

  bool empty() const { return text_.empty(); }
  bool is_absolute() const;
  bool has_filename() const { return !filename().empty(); }
  bool has_extension() const { return !extension().empty(); }
  bool has_parent_path() const { return !parent_path().empty(); }

  Path filename() const { return text_.substr(text_.rfind('/') + 1); }
  Path stem() const;
  Path extension() const;
  Path parent_path() const;
  std::vector<std::string> parts() const;
  Path lexically_normal() const;
  Path lexically_relative(const Path& base) const;

  Path with_filename(const Path& name) const {
    return text_.substr(0, text_.rfind('/') + 1) + name.text_;
  }
  Path with_extension(const Path& extension) const;

  friend Path operator/(const Path& folder, const Path& path);
  friend bool operator==(const Path& left, const Path& right) { return left.text_ == right.text_; }
  friend bool operator<(const Path& left, const Path& right) { return left.text_ < right.text_; }

 private:
  std::filesystem::path system() const;

  std::string text_;
};

}  // namespace plegma
