#include "platform/linux/huge_memory.hpp"

#include <elf.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/syscall.h>
#include <sys/sysinfo.h>
#include <unistd.h>

#include <cstddef>
#include <cstring>

#include "platform/linux/seccomp.hpp"

namespace plegma {
namespace {

/// Linux refuses any one mapping larger than this.
std::uint64_t machine_memory() {
  struct sysinfo machine {};
  sysinfo(&machine);
  return (std::uint64_t{machine.totalram} + machine.totalswap) * machine.mem_unit;
}

}  // namespace

void trap_impossible_allocations() {
  constexpr std::uint32_t kLength = offsetof(seccomp_data, args[1]);
  const auto most_high = static_cast<std::uint32_t>(machine_memory() >> 32);
  const auto most_low = static_cast<std::uint32_t>(machine_memory());
  prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0);
  // A jump's last two numbers are the steps to skip if it holds, and if not.
  // Address space that is only reserved, as Java and the sanitizers do, is let through.
  install_filter({
      BPF_STMT(kLoad, offsetof(seccomp_data, arch)),
      BPF_JUMP(BPF_JMP | BPF_JEQ, kArchitecture, 0, 12),
      BPF_STMT(kLoad, offsetof(seccomp_data, nr)),
      BPF_JUMP(BPF_JMP | BPF_JEQ, SYS_mmap, 0, 10),
      BPF_STMT(kLoad, offsetof(seccomp_data, args[2])),
      BPF_JUMP(BPF_JMP | BPF_JSET, PROT_WRITE, 0, 8),
      BPF_STMT(kLoad, offsetof(seccomp_data, args[3])),
      BPF_JUMP(BPF_JMP | BPF_JSET, MAP_NORESERVE, 6, 0),
      BPF_STMT(kLoad, kLength + 4),
      BPF_JUMP(BPF_JMP | BPF_JGT, most_high, 3, 0),
      BPF_JUMP(BPF_JMP | BPF_JEQ, most_high, 0, 3),
      BPF_STMT(kLoad, kLength),
      BPF_JUMP(BPF_JMP | BPF_JGT, most_low, 0, 1),
      BPF_STMT(BPF_RET, SECCOMP_RET_KILL_PROCESS),
      kAllowCall,
  });
}

bool has_impossible_globals(const Path& executable) {
  if (access(executable.c_str(), R_OK) != 0) return false;
  const std::string start = read_file(executable, 4096);
  Elf64_Ehdr header{};
  if (start.size() < sizeof header || !start.starts_with(ELFMAG) || start[EI_CLASS] != ELFCLASS64)
    return false;
  std::memcpy(&header, start.data(), sizeof header);
  for (std::size_t index = 0; index < header.e_phnum; ++index) {
    Elf64_Phdr segment{};
    const std::size_t offset = header.e_phoff + index * sizeof segment;
    if (offset > start.size() - sizeof segment) break;
    std::memcpy(&segment, start.data() + offset, sizeof segment);
    if (segment.p_type == PT_LOAD && segment.p_memsz > machine_memory()) return true;
  }
  return false;
}

}  // namespace plegma
