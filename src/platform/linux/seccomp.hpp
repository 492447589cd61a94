// What the filters of system calls share.
#pragma once

#include <linux/audit.h>
#include <linux/filter.h>
#include <linux/seccomp.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <cstddef>
#include <cstdint>
#include <vector>

namespace plegma {

#ifdef __aarch64__
constexpr std::uint32_t kArchitecture = AUDIT_ARCH_AARCH64;
#else
constexpr std::uint32_t kArchitecture = AUDIT_ARCH_X86_64;
#endif

/// Loads 32 bits of the call's `seccomp_data`.
constexpr std::uint16_t kLoad = BPF_LD | BPF_W | BPF_ABS;

constexpr sock_filter kAllowCall = BPF_STMT(BPF_RET, SECCOMP_RET_ALLOW);

/// For the calling process and all that it starts.
inline bool install_filter(std::vector<sock_filter> steps) {
  const sock_fprog filter{static_cast<unsigned short>(steps.size()), steps.data()};
  // Without this flag, older kernels slow the program down with a mitigation.
  return syscall(SYS_seccomp, SECCOMP_SET_MODE_FILTER, SECCOMP_FILTER_FLAG_SPEC_ALLOW, &filter) ==
         0;
}

/// Makes some calls fail with one error, and so every call by another processor's numbers.
class CallFilter {
 public:
  explicit CallFilter(std::uint32_t error) : denial BPF_STMT(BPF_RET, SECCOMP_RET_ERRNO | error) {
    constexpr std::uint32_t kSecondTable = 0x40000000;  // x32's numbers for the same calls
    add({BPF_STMT(kLoad, offsetof(seccomp_data, arch)),
         BPF_JUMP(BPF_JMP | BPF_JEQ, kArchitecture, 1, 0), denial,
         BPF_STMT(kLoad, offsetof(seccomp_data, nr)),
         BPF_JUMP(BPF_JMP | BPF_JGE, kSecondTable, 0, 1), denial});
  }

  void deny(std::initializer_list<std::uint32_t> calls) {
    for (const std::uint32_t call : calls) add({BPF_JUMP(BPF_JMP | BPF_JEQ, call, 0, 1), denial});
  }

  /// The steps find the call's number loaded.
  void add(std::initializer_list<sock_filter> steps) { steps_.insert(steps_.end(), steps); }

  bool install() {
    add({kAllowCall});
    return install_filter(steps_);
  }

  const sock_filter denial;

 private:
  std::vector<sock_filter> steps_;
};

}  // namespace plegma
