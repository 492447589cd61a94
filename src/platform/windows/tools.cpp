#include "platform/windows/tools.hpp"

#include <algorithm>
#include <array>

#include "platform/files.hpp"
#include "platform/windows/win32.hpp"
#include "util/error.hpp"
#include "util/strings.hpp"

namespace plegma {
namespace {

struct UsualPlace {
  std::string_view tool;
  std::string_view file;  // from one of `install_roots`; a `*` ends a folder's name
};

/// For each tool, what tends to be newest comes first.
constexpr auto kUsualPlaces = std::to_array<UsualPlace>({
    {"g++", "msys64/ucrt64/bin/g++.exe"},
    {"g++", "msys64/mingw64/bin/g++.exe"},
    {"g++", "Microsoft/WinGet/Packages/BrechtSanders.WinLibs*/mingw*/bin/g++.exe"},
    {"g++", "WinGet/Packages/BrechtSanders.WinLibs*/mingw*/bin/g++.exe"},
    {"g++", "winlibs*/mingw*/bin/g++.exe"},
    {"g++", "mingw64/bin/g++.exe"},
    {"g++", "CodeBlocks/MinGW/bin/g++.exe"},
    {"g++", "RedPanda-Cpp/mingw*/bin/g++.exe"},
    {"g++", "Embarcadero/Dev-Cpp/TDM-GCC*/bin/g++.exe"},
    {"g++", "TDM-GCC*/bin/g++.exe"},
    {"g++", "mingw-w64/*/mingw*/bin/g++.exe"},
    {"g++", "mingw*/bin/g++.exe"},
    {"g++", "Dev-Cpp/MinGW*/bin/g++.exe"},
    {"python", "Python/Python3*/python.exe"},
    {"python", "Python3*/python.exe"},
    {"python", "Thonny/python.exe"},
    {"python", "anaconda3/python.exe"},
    {"python", "miniconda3/python.exe"},
    {"py", "Python/Launcher/py.exe"},
    {"javac", "Java/jdk*/bin/javac.exe"},
    {"javac", "Eclipse Adoptium/jdk*/bin/javac.exe"},
    {"javac", "Microsoft/jdk*/bin/javac.exe"},
    {"javac", ".jdks/*/bin/javac.exe"},
    {"fpc", "FPC/*/bin/*/fpc.exe"},
    {"fpc", "lazarus/fpc/*/bin/*/fpc.exe"},
});

std::vector<Path> install_roots() {
  std::vector<Path> roots;
  for (const auto& [variable, below] : {std::pair{"SystemDrive", "/"},
                                        {"ProgramFiles", ""},
                                        {"ProgramFiles(x86)", ""},
                                        {"LOCALAPPDATA", "/Programs"},
                                        {"LOCALAPPDATA", ""},
                                        {"USERPROFILE", ""}}) {
    if (const std::string root = environment_variable(variable); !root.empty())
      roots.emplace_back(root + below);
  }
  return roots;
}

/// Of several versions, the last by name comes first.
void add_matches(const Path& root, std::string_view pattern, std::vector<Path>& found) {
  const std::size_t star = pattern.find('*');
  if (star == std::string_view::npos) return found.push_back(root / pattern);
  const Path start = root / pattern.substr(0, star);
  std::vector<Path> folders;
  std::error_code error;
  for (std::filesystem::directory_iterator entry(start.parent_path(), error);
       !error && entry != end(entry); entry.increment(error)) {
    const Path folder = entry->path();
    if (lower_case(folder.filename()).starts_with(lower_case(start.filename())))
      folders.push_back(folder);
  }
  std::sort(folders.rbegin(), folders.rend());
  for (const Path& folder : folders) add_matches(folder, pattern.substr(star + 2), found);
}

std::vector<Path> executables_among(std::vector<Path> paths) {
  std::erase_if(paths, [](const Path& path) { return !is_executable_file(path); });
  return paths;
}

std::vector<Path> copies_on_path(std::string_view name) {
  const std::string file =
      std::string(name) + (lower_case(std::string(name)).ends_with(".exe") ? "" : ".exe");
  if (Path(name).has_parent_path()) return executables_among({absolute_path(file)});
  std::vector<Path> found;
  std::string folders = replaced(environment_variable("PATH"), "\"", "");
  if (const std::string java = environment_variable("JAVA_HOME"); !java.empty())
    folders += ";" + java + "/bin";
  for (const Path folder : split(folders, ';')) {
    if (folder.is_absolute()) found.push_back(folder / file);
  }
  return executables_among(std::move(found));
}

/// This lists many folders, so it is asked only if PATH has none that will do.
std::vector<Path> copies_in_usual_places(std::string_view name) {
  std::vector<Path> found;
  for (const UsualPlace& place : kUsualPlaces) {
    if (place.tool != name) continue;
    for (const Path& root : install_roots()) add_matches(root, place.file, found);
  }
  return executables_among(std::move(found));
}

std::optional<Path> first_copy(std::string_view name) {
  std::vector<Path> copies = copies_on_path(name);
  if (copies.empty()) copies = copies_in_usual_places(name);
  if (copies.empty()) return std::nullopt;
  return spelled_for_tools(copies.front().parent_path()) / copies.front().filename();
}

/// Each is tried, as Windows has a python.exe of its own that only points to its store.
std::optional<Path> first_that_runs(const std::vector<Path>& pythons, const Runner& runner) {
  for (const Path& python : pythons) {
    try {
      if (std::optional<Path> real = real_python(runner, python)) return real;
    } catch (const Error&) {
      continue;
    }
  }
  return std::nullopt;
}

std::optional<Path> working_python(std::string_view names, const Runner& runner) {
  for (const std::string_view name : split(names, '|')) {
    if (auto python = first_that_runs(copies_on_path(name), runner)) return python;
    if (auto python = first_that_runs(copies_in_usual_places(name), runner)) return python;
  }
  return std::nullopt;
}

/// The tool whose installation this one must come from: Free Pascal has an ancient gcc.exe, and the
/// java.exe on PATH is often too old for what javac makes.
std::string_view leader_of(std::string_view name) {
  if (name == "java") return "javac";
  return is_listed(name, "gcc addr2line nm") ? "g++" : "";
}

}  // namespace

std::optional<Path> search_for_tool(std::string_view name, const Runner& runner) {
  if (name == "python3") return working_python("py|python3|python", runner);
  if (is_python(name) || name == "py") return working_python(name, runner);
  if (const auto leader =
          leader_of(name).empty() ? std::nullopt : runner.find_tool(leader_of(name))) {
    Path beside = leader->with_filename(std::string(name) + ".exe");
    if (is_executable_file(beside)) return beside;
  }
  return first_copy(name);
}

std::optional<Path> installed_compiler() {
  static const std::optional<Path> compiler = first_copy("g++");
  return compiler;
}

}  // namespace plegma
