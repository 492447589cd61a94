#include "platform/runner.hpp"
#include "platform/files.hpp"
#include "platform/system.hpp"
#include "util/strings.hpp"

namespace plegma {

Path Command::executable() const {
  const auto* const built = std::get_if<BuiltFile>(&program);
  if (built == nullptr) return std::get<Tool>(program).path;
  return Path(kToBuildFolder) / (built->name + std::string(kExecutableSuffix));
}

std::string as_written(std::string output) {
  if (kIsWindows) return replaced(std::move(output), "\r\n", "\n");
  return output;
}

bool is_python(const Path& tool) {
  return contains_any(tool.filename().text(), {"python", "pypy"});
}

std::optional<Path> real_python(const Runner& runner, const Path& python) {
  constexpr RunLimits kLimits{20, 20, 1 << 20, 1 << 20};
  const RunResult run =
      runner.run({{Tool{python}, {"-c", "import sys; print(sys.executable, end='')"}}, kLimits});
  const Path real = run.open_output ? read_all(*run.open_output()) : "";
  return real.is_absolute() && is_executable_file(real) ? std::optional(real) : std::nullopt;
}

}  // namespace plegma
