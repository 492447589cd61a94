// Sixteen bytes of text at a time, in the vector extensions that GCC and Clang share.
#pragma once

#include <cstdint>
#include <cstring>

#include "util/core/simd.hpp"

namespace plegma {

using Bytes16 = signed char __attribute__((vector_size(16)));
using Words2 = std::uint64_t __attribute__((vector_size(16)));

static_assert(__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__, "lanes are counted from the low end");

inline Bytes16 load_bytes(const char* from) {
  Bytes16 bytes;
  std::memcpy(&bytes, from, sizeof bytes);
  return bytes;
}

inline Bytes16 even_bytes(Bytes16 low, Bytes16 high) {
  return PLEGMA_SHUFFLE(low, high, 0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30);
}

/// Bit i of the result is lane i of a comparison's result.
inline unsigned lane_bits(Bytes16 lanes) {
#ifdef __SSE2__
  using Chars16 = char __attribute__((vector_size(16)));
  return static_cast<unsigned>(__builtin_ia32_pmovmskb128(reinterpret_cast<Chars16>(lanes)));
#else
  // Byte i keeps only its bit i, and the product adds up all eight bytes in the top one.
  const Words2 words = reinterpret_cast<Words2>(lanes) & 0x8040201008040201;
  const auto sum_bytes = [](std::uint64_t word) { return word * 0x0101010101010101 >> 56; };
  return static_cast<unsigned>(sum_bytes(words[0]) | sum_bytes(words[1]) << 8);
#endif
}

}  // namespace plegma
