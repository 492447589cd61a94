#include "platform/machine.hpp"

#include <fmt/format.h>

#include "platform/files.hpp"
#include "platform/inherited_limits.hpp"
#include "util/error.hpp"
#include "util/hash.hpp"

namespace plegma {

Path own_program() {
  std::error_code unused;
  return std::filesystem::read_symlink("/proc/self/exe", unused);
}

std::string machine_fingerprint() {
  // Two builds can have one version number.
  static const std::uint64_t program = stable_hash(read_file("/proc/self/exe"));
  const auto [stack_kb, memory_kb, file_bytes, cpu_seconds] = inherited_limits();
  return fmt::format("{} {} {} {} {}", program, stack_kb.value_or(-1), memory_kb.value_or(-1),
                     file_bytes.value_or(-1), cpu_seconds.value_or(-1));
}

bool apparmor_restricts_namespaces() {
  const Path setting = "/proc/sys/kernel/apparmor_restrict_unprivileged_userns";
  try {
    return read_file(setting).starts_with('1');
  } catch (const Error&) {
    return false;
  }
}

}  // namespace plegma
