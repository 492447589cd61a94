#include "platform/runner.hpp"
#include "platform/files.hpp"
#include "util/strings.hpp"

namespace plegma {

Path Command::executable() const {
  const auto* const built = std::get_if<BuiltFile>(&program);
  return built != nullptr ? Path(kToBuildFolder) / built->name : std::get<Tool>(program).path;
}

bool is_python(const Path& tool) {
  return contains_any(tool.filename().text(), {"python", "pypy"});
}

Path real_python(const Runner& runner, const Path& python) {
  constexpr RunLimits kLimits{20, 20, 1 << 20, 1 << 20};
  const RunResult run =
      runner.run({{Tool{python}, {"-c", "import sys; print(sys.executable, end='')"}}, kLimits});
  const std::string real = run.open_output ? read_all(*run.open_output()) : "";
  return real.starts_with('/') && is_executable_file(real) ? Path(real) : python;
}

}  // namespace plegma
