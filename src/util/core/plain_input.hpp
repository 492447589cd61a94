// Reads standard input as a contest gives it: well formed, with any white space between values.
#pragma once

#include <cstdint>
#include <cstdio>

namespace plegma {

/// Skips white space, CR included, and reads one byte.
inline int read_visible_byte() {
  int byte = std::getchar();
  while (byte != EOF && byte <= ' ') byte = std::getchar();
  return byte;
}

inline std::uint64_t read_number() {
  std::uint64_t number = 0;
  for (int digit = read_visible_byte(); digit > ' '; digit = std::getchar())
    number = 10 * number + (digit - '0');
  return number;
}

}  // namespace plegma
