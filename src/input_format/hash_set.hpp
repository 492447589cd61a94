// Tells whether a row has been seen before, by a hash of its values. std::unordered_set allocates
// for each one, and would take most of the time of making or reading a large graph.
#pragma once

#include <cstdint>
#include <vector>

namespace plegma::input_format {

/// The finishing step of SplitMix64, in which each bit of the argument changes half of the result.
inline std::uint64_t mixed(std::uint64_t hash, std::uint64_t value) {
  hash = (hash ^ value) + 0x9E3779B97F4A7C15;
  hash = (hash ^ hash >> 30) * 0xBF58476D1CE4E5B9;
  hash = (hash ^ hash >> 27) * 0x94D049BB133111EB;
  return hash ^ hash >> 31;
}

class HashSet {
 public:
  /// It takes at most `most` hashes, and is then at most two thirds full.
  explicit HashSet(std::size_t most) {
    std::size_t slots = 2;
    while (slots <= most + most / 2) slots *= 2;
    slots_.resize(slots);
  }

  void prefetch(std::uint64_t hash) const {
    __builtin_prefetch(&slots_[hash >> 1 & (slots_.size() - 1)]);
  }

  /// False if it was there already.
  bool insert(std::uint64_t hash) {
    const std::uint64_t stored = hash | 1;  // as 0 marks an empty slot
    for (std::size_t at = hash >> 1;; ++at) {
      std::uint64_t& slot = slots_[at & (slots_.size() - 1)];
      if (slot == stored) return false;
      if (slot != 0) continue;
      slot = stored;
      return true;
    }
  }

 private:
  std::vector<std::uint64_t> slots_;
};

}  // namespace plegma::input_format
