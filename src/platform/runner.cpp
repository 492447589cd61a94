#include "platform/runner.hpp"

namespace plegma {

Path Command::executable() const {
  const auto* const built = std::get_if<BuiltFile>(&program);
  return built != nullptr ? Path(kToBuildFolder) / built->name : std::get<Tool>(program).path;
}

Path real_python(const Runner& runner, const Path& python) {
  constexpr RunLimits kLimits{20, 20, 1 << 20, 1 << 20};
  const RunResult run =
      runner.run({{Tool{python}, {"-c", "import sys; print(sys.executable, end='')"}}, kLimits});
  const std::string real = run.open_output ? read_all(*run.open_output()) : "";
  return real.starts_with('/') && runner.find_tool(real) ? Path(real) : python;
}

}  // namespace plegma
