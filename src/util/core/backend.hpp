// Chooses a vector kernel at run time.
#pragma once

#ifdef __x86_64__
#include <cpuid.h>
#endif

namespace plegma {

enum class Backend { portable, avx2 };

/// __builtin_cpu_supports would ask the processor before `main`, and slow down every start.
inline Backend best_backend() {
#if defined(__x86_64__) && (!_WIN32 || PLEGMA_UNALIGNED)  // MinGW misaligns AVX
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
