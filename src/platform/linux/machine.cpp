#include "platform/machine.hpp"

#include <cstdlib>

#include "platform/linux/supervisor.hpp"

namespace plegma {

Path own_program() {
  std::error_code unused;
  return std::filesystem::read_symlink("/proc/self/exe", unused);
}

std::string_view system_language() {
  return {};
}

void serve_if_helper(std::span<char*> arguments) {
  if (!arguments.empty() &&
      (arguments[0] == kSupervisorName || arguments[0] == kSandboxedSupervisorName))
    std::_Exit(supervise(arguments));  // Plegma is waiting, and there is nothing to flush
}

}  // namespace plegma
