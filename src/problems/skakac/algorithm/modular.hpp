// Arithmetic modulo a number below 2^63, in 64-bit integers alone.
#pragma once

#include <algorithm>
#include <cassert>
#include <cstdint>
#include <utility>

namespace plegma::skakac {

/// (left + right) % modulus, with no division and no branch.
inline std::uint64_t add_mod(std::uint64_t left, std::uint64_t right, std::uint64_t modulus) {
  assert(left < modulus && right < modulus);
  // If the sum is below the modulus, the difference wraps round to above 2^63 and is not chosen.
  const std::uint64_t sum = left + right;
  return std::min(sum, sum - modulus);
}

/// (left * right) % modulus. O(1) if the product fits, and else O(log right), by doubling.
inline std::uint64_t multiply_mod(std::uint64_t left, std::uint64_t right, std::uint64_t modulus) {
  std::uint64_t product = 0;
  if (!__builtin_mul_overflow(left, right, &product)) return product % modulus;
  product = 0;
  for (left %= modulus; right != 0; right /= 2) {
    product = add_mod(product, right % 2 * left, modulus);
    left = add_mod(left, left, modulus);
  }
  return product;
}

struct Bezout {
  std::uint64_t divisor;  // gcd(value, modulus)
  std::uint64_t factor;   // factor * value ≡ divisor (mod modulus)
};

/// Euclid's algorithm, extended. O(log modulus).
inline Bezout bezout(std::uint64_t value, std::uint64_t modulus) {
  assert(value < modulus && modulus <= INT64_MAX);
  // Write L > S for the two numbers, and l and s for their factors. Throughout:
  //   (1) L ≡ l * value and S ≡ s * value (mod modulus)
  //   (2) l and s have opposite signs, or one is 0
  //   (3) L * |s| + S * |l| = modulus
  std::uint64_t larger = modulus;
  std::uint64_t smaller = value;
  std::int64_t larger_factor = 0;
  std::int64_t smaller_factor = 1;
  while (smaller != 0) {
    // With q = L / S, the numbers become S and L - q S, and the factors s and l - q s: (1) holds.
    // By (2), l - q s has the sign opposite to s, and the size |l| + q |s|. So (2) holds, and the
    // sum in (3) becomes S (|l| + q |s|) + (L - q S) |s|, which is what it was. As S >= 1, that
    // also bounds the new factor by the modulus, so nothing overflows.
    const auto quotient = static_cast<std::int64_t>(larger / smaller);
    larger = std::exchange(smaller, larger % smaller);
    larger_factor = std::exchange(smaller_factor, larger_factor - quotient * smaller_factor);
  }
  return {larger, static_cast<std::uint64_t>(larger_factor) + (larger_factor < 0 ? modulus : 0)};
}

}  // namespace plegma::skakac
