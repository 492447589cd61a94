#include "platform/files.hpp"

#include "platform/file_streams.hpp"
#include "platform/system.hpp"
#include "util/strings.hpp"
#include "util/unicode.hpp"

namespace plegma {

std::string read_file(const Path& path, std::size_t most) {
  FileSource source(absolute_path(path), path);
  return read_all(source, most);
}

std::optional<std::string> file_left_by(const RunResult& run, std::string_view name,
                                        std::size_t most) {
  if (std::error_code unused;
      !run.folder || !std::filesystem::is_regular_file(*run.folder / name, unused))
    return std::nullopt;
  return read_file(*run.folder / name, most);
}

void write_file(const Path& path, std::string_view bytes, bool is_executable) {
  std::error_code unused;  // `open` reports it
  std::filesystem::create_directories(path.parent_path(), unused);
  OutputFile(path, is_executable ? OutputFile::Mode::executable : OutputFile::Mode::replace)
      .write(bytes);
}

std::string storable_name(std::string name) {
  if (!kIsWindows || name.empty() || name == "." || name == "..") return name;
  for (char& byte : name) {
    if (static_cast<unsigned char>(byte) < ' ' || contains_any(R"(<>:"|?*)", {{&byte, 1}}))
      byte = '_';
  }
  if (name.ends_with('.') || name.ends_with(' ')) name.back() = '_';
  const std::string stem = lower_case(std::string(trimmed(name.substr(0, name.find('.')))));
  const bool is_port =
      stem.size() == 4 && is_listed(stem.substr(0, 3), "com lpt") && is_digit(stem[3]);
  return is_port || is_listed(stem, "con prn aux nul conin$ conout$")
             ? name.insert(stem.size(), "_")
             : name;
}

bool is_within(const Path& path, const Path& folder) {
  return (path / "").text().starts_with((folder / "").text());
}

}  // namespace plegma
