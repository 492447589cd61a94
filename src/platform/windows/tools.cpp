#include "platform/windows/tools.hpp"

#include <algorithm>
#include <array>
#include <map>

#include "platform/files.hpp"
#include "platform/windows/plain_path.hpp"
#include "platform/windows/win32.hpp"
#include "util/error.hpp"
#include "util/notation.hpp"
#include "util/strings.hpp"
#include "util/unicode.hpp"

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

/// The numbers in a path, by which "jdk-21" is newer than "jdk1.8", and "Python313" than
/// "Python39".
std::vector<std::uint64_t> version_in(std::string path) {
  std::replace_if(path.begin(), path.end(), std::not_fn(is_digit), ' ');
  std::vector<std::uint64_t> numbers;
  for (const std::string& word : words_of(path)) numbers.push_back(parse_digits(word).value_or(0));
  return numbers;
}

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
    // The newest comes first. Only the part that a `*` has matched tells the version.
    std::multimap<std::vector<std::uint64_t>, Path, std::greater<>> by_version;
    for (const Path& root : install_roots()) {
      std::vector<Path> matches;
      add_matches(root, place.file, matches);
      const std::size_t fixed = (root / place.file.substr(0, place.file.find('*'))).text().size();
      for (const Path& match : matches)
        by_version.emplace(version_in(match.text().substr(fixed)), match);
    }
    for (const auto& [version, path] : by_version) found.push_back(path);
  }
  return executables_among(std::move(found));
}

std::optional<Path> first_copy(std::string_view name) {
  std::vector<Path> copies = copies_on_path(name);
  if (copies.empty()) copies = copies_in_usual_places(name);
  if (copies.empty()) return std::nullopt;
  return spelled_without_spaces(copies.front().parent_path()) / copies.front().filename();
}

/// The Store's Python may write to a private copy of the temporary folder, where a program's output
/// file would be lost.
bool writes_where_it_runs(const Path& python, const Runner& runner) {
  if (!contains_any(python.text(), {"/WindowsApps/"})) return true;
  return runner
             .run({.command = {Tool{python}, {"-c", "open('written', 'w').close()"}},
                   .limits = {20, 20, 1 << 20, 1 << 20},
                   .output_file = "written"})
             .open_output != nullptr;
}

/// Each is tried, as Windows has a python.exe of its own that only points to its store.
std::optional<Path> working_python(std::string_view names, const Runner& runner) {
  std::optional<Path> unfit;
  for (const std::string_view name : split(names, '|')) {
    for (const auto copies : {copies_on_path, copies_in_usual_places}) {
      for (const Path& python : copies(name)) {
        try {
          std::optional<Path> real = real_python(runner, python);
          if (real && writes_where_it_runs(*real, runner)) return real;
          if (real) unfit = real;
        } catch (const Error&) {
          continue;
        }
      }
    }
  }
  if (!unfit) return std::nullopt;
  throw Error(say({"the files that {0} writes cannot be seen by other programs, as it is from the "
                   "Microsoft Store; install Python from python.org",
                   "τα αρχεία που γράφει το {0} δεν φαίνονται σε άλλα προγράμματα, γιατί είναι από "
                   "το Microsoft Store· εγκατάστησε την Python από το python.org"},
                  printable(unfit->text())));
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
