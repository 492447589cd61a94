// What the filters of system calls share.
#pragma once

#include <linux/audit.h>
#include <linux/filter.h>
#include <linux/seccomp.h>

#include <cstdint>

namespace plegma {

#ifdef __aarch64__
constexpr std::uint32_t kArchitecture = AUDIT_ARCH_AARCH64;
#else
constexpr std::uint32_t kArchitecture = AUDIT_ARCH_X86_64;
#endif

/// Loads 32 bits of the call's `seccomp_data`.
constexpr std::uint16_t kLoad = BPF_LD | BPF_W | BPF_ABS;

}  // namespace plegma
