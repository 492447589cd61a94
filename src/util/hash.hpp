// A hash that is the same everywhere, unlike std::hash.
#pragma once

#include <cstdint>
#include <string_view>

namespace plegma {

/// 64-bit FNV-1a.
constexpr std::uint64_t stable_hash(std::string_view bytes) {
  std::uint64_t hash = 0xCBF29CE484222325;
  for (const char byte : bytes) hash = (hash ^ static_cast<unsigned char>(byte)) * 0x100000001B3;
  return hash;
}

}  // namespace plegma
