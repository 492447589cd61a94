// Rearranging the bits of 64-bit words.
#pragma once

#include <array>
#include <cstdint>

namespace plegma {

using Word = std::uint64_t;
constexpr int kWordBits = 64;

constexpr int words_for(int bits) {
  return (bits + kWordBits - 1) / kWordBits;
}

/// Bit i moves to bit 63 - i: first the bytes are reversed, then the halves of ever smaller parts.
inline Word reversed(Word bits) {
  const auto swap_halves = [&](int half, Word low_halves) {
    bits = (bits >> half & low_halves) | (bits & low_halves) << half;
  };
  bits = __builtin_bswap64(bits);
  swap_halves(4, 0x0F0F0F0F0F0F0F0F);
  swap_halves(2, 0x3333333333333333);
  swap_halves(1, 0x5555555555555555);
  return bits;
}

/// Bit j of word i trades places with bit i of word j. Each round swaps the quarters B and C of
/// every block, and halves the blocks:
///
///     A B      A C
///     C D  ->  B D
template <int kHalf = kWordBits / 2>
void transpose(std::array<Word, kWordBits>& block) {
  constexpr Word kLowHalves = ~Word{0} / ((Word{1} << kHalf) + 1);
  for (int top = 0; top < kWordBits; top += 2 * kHalf) {
    for (int i = top; i < top + kHalf; ++i) {
      const Word difference = (block[i] >> kHalf ^ block[i + kHalf]) & kLowHalves;
      block[i] ^= difference << kHalf;
      block[i + kHalf] ^= difference;
    }
  }
  if constexpr (kHalf > 1) transpose<kHalf / 2>(block);
}

}  // namespace plegma
