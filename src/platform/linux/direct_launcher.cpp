#include <cstdlib>

#include "platform/files.hpp"
#include "platform/linux/landlock.hpp"
#include "platform/linux/supervised_run.hpp"
#include "util/strings.hpp"

namespace plegma {
namespace {

std::optional<Path> search_path_for(std::string_view name) {
  if (name.find('/') != std::string_view::npos)
    return is_executable_file(name) ? std::optional(absolute_path(name)) : std::nullopt;
  const char* const folders = std::getenv("PATH");
  for (const std::string_view folder : split(folders != nullptr ? folders : "/usr/bin:/bin", ':')) {
    Path path = absolute_path(Path(folder) / name);
    if (is_executable_file(path)) return path;
  }
  return std::nullopt;
}

class DirectLauncher final : public Launcher {
 public:
  RunResult launch(const RunRequest& request, const RunPaths& paths) const override {
    return run_supervised(request, paths, nullptr);
  }

  Confinement confinement() const override {
    return has_landlock() ? Confinement::on_request : Confinement::none;
  }

  std::optional<Path> find_tool(std::string_view name, const Runner& runner) const override {
    std::optional<Path> tool = search_path_for(name);
    // A launcher such as pyenv's would add a tenth of a second to every run.
    if (!tool || tool->parent_path().filename() != "shims" || !is_python(*tool)) return tool;
    return real_python(runner, *tool).value_or(*tool);
  }
};

}  // namespace

std::unique_ptr<Launcher> direct_launcher() {
  return std::make_unique<DirectLauncher>();
}

}  // namespace plegma
