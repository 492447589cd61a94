// Seeded randomness that gives the same numbers with every compiler and standard library.
// The standard fixes the engine's output but not the distributions', so those are written here.
// Never draw twice in one expression: the order of evaluation differs between compilers.
#pragma once

#include <cstdint>
#include <iterator>
#include <random>
#include <utility>

namespace plegma {

class Rng {
 public:
  explicit Rng(std::uint64_t seed) : seed_(seed), engine_(seed) {}

  std::uint64_t seed() const { return seed_; }

  /// From `min` to `max`, both included. Scaling a 64-bit draw is even enough for test inputs.
  template <class Integer>
  Integer between(Integer min, Integer max) {
    __extension__ using Wide = unsigned __int128;
    const Wide choices = Wide{static_cast<std::uint64_t>(max - min)} + 1;
    return static_cast<Integer>(min + static_cast<Integer>(engine_() * choices >> 64));
  }

  template <class Integer>
  Integer below(Integer count) {
    return between<Integer>(0, count - 1);
  }

  bool percent(int chance) { return below(100) < chance; }

  template <class Items>
  auto pick(const Items& items) {
    return items[below(std::size(items))];
  }

  template <class Items>
  void shuffle(Items& items) {
    for (std::size_t left = std::size(items); left > 1; --left) {
      std::swap(items[left - 1], items[below(left)]);
    }
  }

 private:
  std::uint64_t seed_;
  std::mt19937_64 engine_;
};

}  // namespace plegma
