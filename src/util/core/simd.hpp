// Vector helpers, in the vector extensions that GCC and Clang share.
// Sixteen-byte vectors are native everywhere: SSE2 on x86-64, NEON on aarch64.
#pragma once

#include <cstdint>
#include <type_traits>

namespace plegma {

using Shorts8 = std::uint16_t __attribute__((vector_size(16)));
using Shorts16 = std::uint16_t __attribute__((vector_size(32)));  // native with AVX2

// Picks lanes by index from two vectors laid end to end. GCC before 12 spells it differently.
#if defined(__clang__) || __GNUC__ >= 12
#define PLEGMA_SHUFFLE(first, second, ...) __builtin_shufflevector(first, second, __VA_ARGS__)
#else
#define PLEGMA_SHUFFLE(first, second, ...) \
  __builtin_shuffle(first, second, std::decay_t<decltype(first)>{__VA_ARGS__})
#endif

/// Lane i + kBy of `to` becomes lane i of `from`, within each eight lanes. The rest become 0.
template <int kBy, class Vector>
[[gnu::always_inline]] inline void shift_lanes(const Vector& from, Vector& to) {
  if constexpr (sizeof(Vector) == 16 && kBy == 1) {
    to = PLEGMA_SHUFFLE(from, Vector{}, 8, 0, 1, 2, 3, 4, 5, 6);
  } else if constexpr (sizeof(Vector) == 16) {
    to = PLEGMA_SHUFFLE(from, Vector{}, 1, 2, 3, 4, 5, 6, 7, 8);
  } else if constexpr (kBy == 1) {
    to = PLEGMA_SHUFFLE(from, Vector{}, 23, 0, 1, 2, 3, 4, 5, 6, 31, 8, 9, 10, 11, 12, 13, 14);
  } else {
    to = PLEGMA_SHUFFLE(from, Vector{}, 1, 2, 3, 4, 5, 6, 7, 16, 9, 10, 11, 12, 13, 14, 15, 24);
  }
}

}  // namespace plegma
