// How a problem makes legal inputs of any size.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "util/core/range.hpp"
#include "model/rng.hpp"
#include "util/error.hpp"

namespace plegma {

/// A family has no input of the size that was asked for, though it may have at other sizes.
class NoInput : public Error {
 public:
  using Error::Error;
};

/// Inputs of one kind.
struct Family {
  std::string name;
  Text description;
  std::function<std::string(std::int64_t size, Rng& rng, std::string_view style)> generate;
  /// If set: the same, with the second dimension given, and not drawn to suit the size.
  std::function<std::string(std::int64_t size, std::uint64_t second, Rng& rng,
                            std::string_view style)>
      generate_with{};
  bool has_small_values = false;  // so that even a brute force over the values is quick
};

/// A quantity that can be large when the size is small, and small when it is large.
struct Dimension {
  std::string name;  // as in the statement
  Range values;
};

/// With a seed, all that makes one input.
struct SizedFamily {
  Family family;
  std::int64_t size;
};

/// An input that is as large as the constraints allow.
struct LargeInput {
  Text kind;            // such as "sorted"
  Dimension dimension;  // that makes it large
  std::uint64_t value;  // of that
  std::function<SizedFamily(std::uint64_t value)> family_at;
};

using SizeAndSeed = std::pair<std::int64_t, std::uint64_t>;

struct Generator {
  enum class Maker { built_in, description, program };

  Text size_meaning;
  Range sizes;
  std::vector<Family> families;  // never empty; the first is the default
  std::optional<Dimension> second{};
  /// The inputs of any but a built-in one may be illegal, or have no answer.
  Maker maker = Maker::built_in;
  std::optional<std::uint64_t> largest_tried{};  // by a search, if that is less than all the sizes

  /// The rest is for a problem whose input is described. A built-in one has its largest inputs
  /// among its tests.
  std::vector<LargeInput> largest{};
  Text largest_sizes{};     // "N = 200,000"
  std::string unlimited{};  // the names that have no stated limit, as "N, A"
  /// These rest on a wider reading of the samples, and `departure_of` says how an input does.
  std::vector<Family> wider_families{};
  std::function<std::optional<Text>(std::string_view input)> departure_of{};
  /// For a program: told which inputs are about to be asked for, it makes them together.
  std::function<void(const std::vector<SizeAndSeed>&)> foresee{};

  Range searched_sizes() const { return {sizes.min, largest_tried.value_or(sizes.max)}; }

  /// The family with small values, or null.
  const Family* gentle_family() const {
    for (const Family& family : families) {
      if (family.has_small_values) return &family;
    }
    return nullptr;
  }

  /// The families in turn. Small values make the best counterexamples, so they get every other
  /// turn.
  const Family& family_in_turn(std::uint64_t turn) const {
    const Family* const gentle = gentle_family();
    if (gentle == nullptr) return families[turn % families.size()];
    return turn % 2 == 1 ? *gentle : families[turn / 2 % families.size()];
  }
};

/// "dense:T=3": the family, with its second dimension fixed.
inline Family with_second(const Family& family, const Dimension& dimension, std::uint64_t value) {
  return {family.name + ":" + dimension.name + "=" + std::to_string(value), family.description,
          [generate = family.generate_with, value](std::int64_t size, Rng& rng,
                                                   std::string_view style) {
            return generate(size, value, rng, style);
          }};
}

inline std::string generate_input(const Family& family, std::int64_t size, std::uint64_t seed,
                                  std::string_view style) {
  Rng rng(seed);
  return family.generate(size, rng, style);
}

/// At another value of its dimension than its own, if one is given.
inline std::string generate_input(const LargeInput& input, std::uint64_t seed,
                                  std::optional<std::uint64_t> value = std::nullopt) {
  const auto [family, size] = input.family_at(value.value_or(input.value));
  return generate_input(family, size, seed, "");
}

}  // namespace plegma
