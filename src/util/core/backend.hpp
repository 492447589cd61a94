// Chooses, at run time, which compiled form of a vector kernel to use.
#pragma once

#ifdef __x86_64__
#include <cpuid.h>
#endif

namespace plegma {

/// The instruction sets that a kernel is compiled for.
enum class Backend { portable, avx2 };

/// Asks the processor at the first call. __builtin_cpu_supports would ask before `main`, in every
/// run, and in a virtual machine that adds a tenth to the start-up time.
inline Backend best_backend() {
// MinGW's GCC does not align the stack for AVX, which is safe only with an assembler's help.
#if defined(__x86_64__) && (!defined(_WIN32) || defined(PLEGMA_UNALIGNED_VECTORS))
  static const bool has_avx2 = [] {
    unsigned eax = 0;
    unsigned ebx = 0;
    unsigned ecx = 0;
    unsigned edx = 0;
    __cpuid(1, eax, ebx, ecx, edx);
    if ((ecx & bit_OSXSAVE) == 0 || (ecx & bit_AVX) == 0) return false;
    constexpr unsigned kWideRegistersSaved = 0b110;  // by the operating system
    __asm__ volatile("xgetbv" : "=a"(eax), "=d"(edx) : "c"(0));
    return (eax & kWideRegistersSaved) == kWideRegistersSaved &&
           __get_cpuid_count(7, 0, &eax, &ebx, &ecx, &edx) != 0 && (ebx & bit_AVX2) != 0;
  }();
  if (has_avx2) return Backend::avx2;
#endif
  return Backend::portable;
}

}  // namespace plegma
