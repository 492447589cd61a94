#include "platform/linux/bubblewrap.hpp"

#include <cstdlib>
#include <map>

#include "platform/files.hpp"
#include "platform/linux/supervised_run.hpp"
#include "util/lookup.hpp"
#include "util/strings.hpp"

namespace plegma {
namespace {

namespace fs = std::filesystem;
using Words = std::vector<std::string>;

void add_words(Words& words, std::initializer_list<std::string> more) {
  words.insert(words.end(), more);
}

/// Empty if there is no such file.
Path real_path(const Path& path) {
  std::error_code unused;
  return fs::canonical(path, unused);
}

std::string from_environment(const char* name) {
  const char* const value = std::getenv(name);
  return value != nullptr ? value : "";
}

/// Programs and libraries, and of /etc only what compilers and runtimes read.
Words system_options() {
  Words words;
  for (const char* folder : {"/usr", "/bin", "/sbin", "/lib", "/lib32", "/lib64"}) {
    if (fs::is_symlink(folder)) {
      add_words(words, {"--symlink", fs::read_symlink(folder), folder});
    } else if (fs::exists(folder)) {
      add_words(words, {"--ro-bind", folder, folder});
    }
  }
  std::error_code unused;
  for (const fs::directory_entry& entry : fs::directory_iterator("/etc", unused)) {
    const std::string name = Path(entry.path()).filename();
    if (any_in(split("alternatives ld.so.cache fpc java- pypy", ' '),
               [&](std::string_view start) { return name.starts_with(start); }))
      add_words(words, {"--ro-bind-try", Path(entry.path()), Path(entry.path())});
  }
  return words;
}

}  // namespace

std::int64_t bytes_of_workspace(const RunRequest& request) {
  constexpr std::int64_t kMostForSecondFile = 128 << 20;
  const std::int64_t file = request.limits.file_bytes;
  std::int64_t bytes = file + std::min(file, kMostForSecondFile) + kSpareBytes;
  for (const GivenFile& given : request.files) bytes += std::ssize(given.bytes);
  return bytes + std::ssize(request.standard_input);
}

Bubblewrap::Bubblewrap(const Runner& outside, std::vector<Path> secrets)
    : outside_(outside), secrets_(std::move(secrets)), system_(system_options()) {
  const std::optional<Path> program = outside.find_tool("bwrap");
  if (!program) {
    throw NoSandbox(say({"bubblewrap is not installed", "το bubblewrap δεν είναι εγκατεστημένο"}));
  }
  program_ = *program;
  const std::string help = outside
                               .run({.command = {Tool{program_}, {"--help"}},
                                     .limits = {20, 20, 1 << 20, 1 << 20},
                                     .output_joins_errors = true})
                               .errors;
  can_disable_userns_ = contains_any(help, {"--disable-userns"});
  can_size_tmpfs_ = contains_any(help, {"--size"});
  // Plegma itself would give away the answers.
  secrets_.insert(secrets_.end(), {"/proc/self/exe", "/usr/bin/plegma", "/usr/local/bin/plegma",
                                   from_environment("HOME"), temporary_files_folder()});
  for (Path& secret : secrets_) secret = real_path(secret);
  std::erase(secrets_, Path());
}

void Bubblewrap::show(const Path& tool) const {
  if (is_within(tool, "/usr") || is_within(tool, "/bin")) return;
  // PREFIX/bin/TOOL needs its PREFIX/lib, but a home folder is no such prefix.
  const Path prefix = tool.parent_path().parent_path();
  const bool is_installation =
      tool.parent_path().filename() == "bin" && fs::exists(prefix / "lib") &&
      prefix.filename() != ".local" &&
      !any_in(secrets_, [&](const Path& secret) { return is_within(secret, prefix); });
  shown_.insert(is_installation ? prefix : tool);
}

std::optional<Path> Bubblewrap::find_tool(std::string_view name, const Runner& /*runner*/) const {
  std::optional<Path> tool = outside_.find_tool(name);
  if (!tool) return std::nullopt;
  if (is_python(*tool)) tool = real_python(outside_, *tool).value_or(*tool);
  const std::lock_guard lock(mutex_);
  show(*tool);
  show(real_path(*tool));
  return tool;
}

RunResult Bubblewrap::launch(const RunRequest& request, const RunPaths& paths) const {
  return run_supervised(request, paths, this);
}

std::vector<std::string> Bubblewrap::command_for(const RunRequest& request,
                                                 const Path& above) const {
  // Root would keep its capabilities, and anyone could regain them in a namespace of their own.
  Words words{program_,        "--unshare-all", "--unshare-user",
              "--cap-drop",    "ALL",           "--die-with-parent",
              "--new-session", "--as-pid-1",    "--clearenv",
              "--hostname",    "judge",         "--proc",
              "/proc",         "--dev",         "/dev"};
  if (can_disable_userns_) words.emplace_back("--disable-userns");
  const auto add_tmpfs = [&](const std::string& folder, std::int64_t bytes) {
    if (can_size_tmpfs_) add_words(words, {"--size", std::to_string(bytes)});
    add_words(words, {"--tmpfs", folder});
  };
  add_words(words, {"--setenv", "PATH", from_environment("PATH") + ":/usr/bin:/bin"});
  add_words(words, {"--setenv", "HOME", above, "--setenv", "CCACHE_DISABLE", "1"});
  words.insert(words.end(), system_.begin(), system_.end());
  for (const char* scratch : {"/tmp", "/dev/shm"}) add_tmpfs(scratch, kSpareBytes);

  // In order of path, so that each mount comes after those that it lies in.
  std::map<Path, bool> is_shown;
  for (const Path& secret : secrets_) {
    if (is_within(secret, "/usr") && secret != "/usr") is_shown[secret] = false;
  }
  {
    const std::lock_guard lock(mutex_);
    for (const Path& tool : shown_) is_shown[tool] = true;
  }
  for (const Path& path : request.readable) is_shown[path] = true;
  if (request.build_folder) is_shown[*request.build_folder] = true;
  Words sealed{"/", "/dev"};
  Path covered;
  for (const auto& [path, shows] : is_shown) {
    if (shows) {
      add_words(words, {"--ro-bind-try", path, path});
    } else if (!fs::is_directory(path)) {
      add_words(words, {"--ro-bind", "/dev/null", path});
    } else if (covered.empty() || !is_within(path, covered)) {
      add_words(words, {"--tmpfs", covered = path});
      sealed.push_back(path);
    }
  }
  add_words(words, {"--ro-bind", above, std::string(kGiven)});
  add_tmpfs(above, bytes_of_workspace(request));
  for (const std::string& path : sealed) add_words(words, {"--remount-ro", path});
  add_words(words, {"--chdir", "/", "--"});
  return words;
}

}  // namespace plegma
