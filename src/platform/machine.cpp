#include "platform/machine.hpp"

#include <fmt/format.h>

#include "platform/files.hpp"
#include "platform/inherited_limits.hpp"
#include "platform/system.hpp"
#include "util/hash.hpp"

namespace plegma {

std::string machine_fingerprint() {
  // Two builds can have one version number.
  static const std::uint64_t program =
      stable_hash(read_file(kIsWindows ? own_program() : "/proc/self/exe"));
  const auto [stack_kb, memory_kb, file_bytes, cpu_seconds] = inherited_limits();
  return fmt::format("{} {} {} {} {}", program, stack_kb.value_or(-1), memory_kb.value_or(-1),
                     file_bytes.value_or(-1), cpu_seconds.value_or(-1));
}

}  // namespace plegma
